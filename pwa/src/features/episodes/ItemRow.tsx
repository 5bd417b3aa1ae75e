import type { ComponentChildren } from "preact";
import { joinDetails } from "../../data/format";
import type { ShowItem } from "../../data/types";
import { dequeueEpisode, isQueued } from "../../player/queue";
import { Button } from "../../ui/Button";
import { formatLength, formatPublicationDate, formatStage, getEpisodeHref } from "./episode";
import { formatPlayState } from "./EpisodeRow";
import { messages } from "./messages";
import { enqueueItem } from "./show";

interface Props {
  item: ShowItem;
  /** Names the show, for a list that mixes several. */
  includesShow?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A row of fixed height for an item of a feed, with a button that adds it to the queue or removes it. */
export function ItemRow({ item, includesShow, children }: Props) {
  const { episode } = item;
  const title = episode?.title ?? item.title;
  const state = episode && (episode.stage === "ready" ? formatPlayState(episode) : formatStage(episode));
  return (
    <li class={`item-row ${episode?.played ? "played" : ""}`}>
      <a class="block-link grow" href={episode ? getEpisodeHref(episode.id) : `#/learn/items/${item.id}`}>
        <strong class="line-clamp">{title}</strong>
        <span class="muted small truncate">
          {!includesShow && item.is_new && <span class="chip">{messages.newItem}</span>}
          {episode && <span class="chip tone-listening">{messages.addedItem}</span>}
          {joinDetails(formatPublicationDate(item), state ?? formatLength(item), includesShow && item.show)}
        </span>
      </a>
      {children}
      {episode && isQueued(episode.id) ? (
        <Button
          variant="primary"
          icon="check"
          label={messages.dequeueNamed(title)}
          onClick={() => dequeueEpisode(episode.id)}
        />
      ) : (
        <Button icon="plus" label={messages.enqueueNamed(title)} onClick={() => enqueueItem(item)} />
      )}
    </li>
  );
}
