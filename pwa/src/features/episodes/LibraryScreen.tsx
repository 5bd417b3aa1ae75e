import "./episodes.css";
import { useState } from "preact/hooks";
import { joinDetails } from "../../data/format";
import { useQuery } from "../../data/query";
import type { Episode, ShowItem, Turn } from "../../data/types";
import { downloadedEpisodes } from "../../player/downloads";
import { episodesPath, getEpisodePollDelayMs } from "../../player/episode";
import { queue } from "../../player/queue";
import { Button } from "../../ui/Button";
import { LoadMore, NavigationRow } from "../../ui/lists";
import { EmptyState, QueryView, Section } from "../../ui/primitives";
import { redirectTo } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { useDueCards } from "../review/cards";
import { roundPath } from "../review/round";
import { AddEpisodeSheet } from "./AddEpisodeSheet";
import { EpisodeRow } from "./EpisodeRow";
import { messages } from "./messages";
import { episodesPerPage, latestEpisodesPath } from "./paths";
import { formatQueueSummary } from "./QueueScreen";
import { inboxPath } from "./show";

/** Appends downloaded episodes that are missing from `episodes`, so that their downloads can still be removed. */
function appendDownloaded(episodes: Episode[]) {
  const localOnly = [...downloadedEpisodes.value.values()].filter(
    ({ id }) => !episodes.some((episode) => episode.id === id),
  );
  return [...episodes, ...localOnly];
}

export function LibraryScreen({ sharedText }: { sharedText?: string }) {
  const query = useQuery<Episode[]>(latestEpisodesPath, { getPollDelayMs: getEpisodePollDelayMs });
  const [isAddOpen, setAddOpen] = useState(false);
  const closeSheet = () => {
    setAddOpen(false);
    if (sharedText !== undefined) redirectTo("#/learn");
  };
  return (
    <Screen title={messages.libraryTitle}>
      <ListeningLinks />
      <QueryView query={{ ...query, data: query.data && appendDownloaded(query.data) }}>
        {(episodes) =>
          episodes.length === 0 ? (
            <EmptyState
              icon="headphones"
              tone="listening"
              title={messages.libraryEmptyTitle}
              body={messages.libraryEmptyBody}
            />
          ) : (
            <>
              <StudyLinks />
              <Section title={messages.episodesTitle}>
                <EpisodeList episodes={episodes.slice(0, episodesPerPage)} />
              </Section>
              {episodes.length > episodesPerPage && (
                <LoadMore label={messages.olderEpisodes}>
                  <OlderEpisodes />
                </LoadMore>
              )}
            </>
          )
        }
      </QueryView>
      <div class="action-bar">
        <Button href="#/learn/shows">{messages.shows}</Button>
        <Button variant="primary" icon="plus" class="grow" onClick={() => setAddOpen(true)}>
          {messages.addEpisode}
        </Button>
      </div>
      {(isAddOpen || sharedText !== undefined) && (
        <AddEpisodeSheet key={sharedText} sharedText={sharedText} onClose={closeSheet} />
      )}
    </Screen>
  );
}

function ListeningLinks() {
  const newItemCount = useQuery<ShowItem[]>(inboxPath).data?.length ?? 0;
  if (queue.value.length + newItemCount === 0) return null;
  return (
    <div class="list">
      {queue.value.length > 0 && (
        <NavigationRow href="#/learn/queue" icon="layers" tone="listening" title={messages.queueTitle}>
          {formatQueueSummary(queue.value)}
        </NavigationRow>
      )}
      {newItemCount > 0 && (
        <NavigationRow href="#/learn/new" icon="bell" tone="accent" title={messages.inboxTitle}>
          {messages.itemCount(newItemCount)}
        </NavigationRow>
      )}
    </div>
  );
}

function StudyLinks() {
  const turn = useQuery<Turn | null>(roundPath, { cache: false }).data;
  const dueCount = useDueCards().data?.length ?? 0;
  return (
    <div class="list">
      {turn && (
        <NavigationRow href="#/learn/quiz" icon="question" tone="accent" title={messages.resumeQuiz}>
          {joinDetails(messages.questionNumber(turn.number, turn.of), turn.episode)}
        </NavigationRow>
      )}
      {dueCount > 0 && (
        <NavigationRow href="#/learn/review" icon="refresh" tone="idea" title={messages.dueReviewTitle}>
          {messages.dueReviewSubtitle(dueCount)}
        </NavigationRow>
      )}
      <NavigationRow href="#/learn/memory" icon="leaf" tone="progress" title={messages.retentionTitle}>
        {messages.retentionSubtitle}
      </NavigationRow>
    </div>
  );
}

/** The unpaginated list can be long, so it is fetched on demand and not polled. */
function OlderEpisodes() {
  const query = useQuery<Episode[]>(episodesPath);
  return (
    <QueryView query={query}>
      {(episodes) => <EpisodeList episodes={appendDownloaded(episodes).slice(episodesPerPage)} />}
    </QueryView>
  );
}

function EpisodeList({ episodes }: { episodes: Episode[] }) {
  return (
    <ul class="list">
      {episodes.map((episode) => (
        <li key={episode.id}>
          <EpisodeRow episode={episode} />
        </li>
      ))}
    </ul>
  );
}
