import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { serverReachable } from "../../data/query";
import { Artwork } from "../../player/Artwork";
import { messages } from "./messages";

interface Props {
  title: string;
  artworkPath?: string;
  /** The lines under the title. */
  children: ComponentChildren;
}

/** The artwork and title at the top of a show's or an episode's screen. */
export function TitleBlock({ title, artworkPath, children }: Props) {
  const [hasArtworkFailed, setArtworkFailed] = useState(false);
  return (
    <>
      <div class="title-block">
        <Artwork src={artworkPath} isLarge onError={() => setArtworkFailed(true)} />
        <div class="grow">
          <h2>{title}</h2>
          {children}
        </div>
      </div>
      {hasArtworkFailed && serverReachable.value && <p class="footnote">{messages.artworkFailed}</p>}
    </>
  );
}
