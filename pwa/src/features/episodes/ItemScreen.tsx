import "./episodes.css";
import { joinDetails } from "../../data/format";
import { useQuery } from "../../data/query";
import type { ShowDetail, ShowItemDetail } from "../../data/types";
import { enqueueEpisode } from "../../player/queue";
import { Button } from "../../ui/Button";
import { QueryView } from "../../ui/primitives";
import { redirectTo } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { formatLength, formatPublicationDate, getEpisodeHref } from "./episode";
import { messages } from "./messages";
import { addItem, getShowArtworkPath, getShowHref, getShowPath } from "./show";
import { ShowNotes } from "./ShowNotes";
import { TitleBlock } from "./TitleBlock";

/** An item of a feed that has not been added. Adding it opens its episode. */
export function ItemScreen({ id }: { id: string }) {
  const query = useQuery<ShowItemDetail>(`/api/items/${id}`, { cache: false });
  return (
    <Screen title={messages.episodeTitle} backHref="#/learn/shows">
      <QueryView query={query}>{(item) => <ItemView item={item} />}</QueryView>
    </Screen>
  );
}

function ItemView({ item }: { item: ShowItemDetail }) {
  const show = useQuery<ShowDetail>(getShowPath(item.show_id)).data;
  const openEpisode = async (shouldEnqueue: boolean) => {
    const episode = await addItem(item);
    if (!episode) return;
    if (shouldEnqueue) await enqueueEpisode(episode);
    redirectTo(getEpisodeHref(episode.id));
  };
  return (
    <>
      <TitleBlock title={item.title} artworkPath={show && getShowArtworkPath(show)}>
        <a href={getShowHref(item.show_id)}>{item.show}</a>
        <p class="muted small">{joinDetails(formatPublicationDate(item), formatLength(item))}</p>
      </TitleBlock>
      <div class="button-row">
        <Button variant="primary" icon="plus" onClick={() => openEpisode(true)}>
          {messages.enqueue}
        </Button>
        <Button onClick={() => openEpisode(false)}>{messages.prepareItem}</Button>
      </div>
      <ShowNotes paragraphs={item.show_notes} />
    </>
  );
}
