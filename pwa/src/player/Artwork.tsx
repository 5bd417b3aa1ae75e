import "./player.css";
import { useState } from "preact/hooks";
import { IconTile } from "../ui/primitives";
import { findArtworkPath, type PlayableEpisode } from "./episode";

interface Props {
  /** Undefined if there is no artwork. */
  src?: string;
  isLarge?: boolean;
  onError?: () => void;
}

/** Cover art, or a placeholder of the same size if it is absent or fails to load. */
export function Artwork({ src, isLarge, onError }: Props) {
  const [failedSrc, setFailedSrc] = useState<string>();
  const handleError = () => {
    setFailedSrc(src);
    onError?.();
  };
  return (
    <span class={`artwork ${isLarge ? "large" : ""}`}>
      <IconTile icon="headphones" tone="listening" size={isLarge ? 40 : 24} />
      {src && src !== failedSrc && (
        <img src={src} alt="" loading="lazy" decoding="async" fetchpriority="low" onError={handleError} />
      )}
    </span>
  );
}

export const EpisodeArtwork = ({ episode }: { episode: Pick<PlayableEpisode, "id" | "has_artwork"> }) => (
  <Artwork src={findArtworkPath(episode)} />
);
