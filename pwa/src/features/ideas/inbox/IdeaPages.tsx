import { formatDateTime } from "../../../data/format";
import { pendingItems } from "../../../data/outbox";
import { useQuery } from "../../../data/query";
import type { Idea } from "../../../data/types";
import { LoadMore, NavigationRow } from "../../../ui/lists";
import { EmptyState, QueryView, Section } from "../../../ui/primitives";
import { getIdeaPollDelayMs, ideasPath } from "../idea";
import { IdeaList } from "../IdeaList";
import { messages } from "./messages";

// The server's default `limit`.
const pageSize = 50;

type Params = Record<string, string>;
/** Repeats the server's filter, because a pending change can take an idea out of a list. */
type IsVisible = (idea: Idea) => boolean;

const useIdeas = (params: Params) =>
  useQuery<Idea[]>(`${ideasPath}?${new URLSearchParams(params).toString()}`, { getPollDelayMs: getIdeaPollDelayMs });

const isUnpinned: IsVisible = (idea) => !idea.archived && !idea.pinned;

/** The pinned ideas, then the others that are not archived. */
export function InboxIdeas() {
  // The unfiltered list is the one that is cached for offline use, and that includes the ideas in the outbox.
  const query = useQuery<Idea[]>(ideasPath, { getPollDelayMs: getIdeaPollDelayMs });
  const ideasById = new Map(
    [...(useIdeas({ view: "pinned" }).data ?? []), ...(query.data ?? [])].map((idea) => [idea.id, idea]),
  );
  const pinnedIdeas = [...ideasById.values()].filter((idea) => idea.pinned && !idea.archived);
  const pendingClips = pendingItems.value.filter(({ noun }) => noun === "voice idea");
  return (
    <>
      {pendingClips.length > 0 && (
        <ul class="list">
          {pendingClips.map(({ lane, at }) => (
            <li key={lane}>
              <NavigationRow icon="cloud-up" tone="idea" href="#/outbox" title={messages.pendingClip}>
                {formatDateTime(at)}
              </NavigationRow>
            </li>
          ))}
        </ul>
      )}
      {pinnedIdeas.length > 0 && (
        <Section title={messages.pinnedTitle}>
          <IdeaList ideas={pinnedIdeas} />
        </Section>
      )}
      {pinnedIdeas.length > 0 && query.data?.some(isUnpinned) && <h2 class="list-heading">{messages.othersTitle}</h2>}
      <QueryView query={query}>
        {(ideas) =>
          ideas.length >= pageSize ||
          pendingClips.length > 0 ||
          pinnedIdeas.length > 0 ||
          ideas.some((idea) => !idea.archived) ? (
            <IdeaPage ideas={ideas} params={{ view: "inbox" }} isVisible={isUnpinned} />
          ) : (
            <EmptyState icon="bulb" tone="idea" {...messages.emptyInbox} />
          )
        }
      </QueryView>
    </>
  );
}

/** The inbox's or the archive's ideas that match `filterParams`. */
export function FilteredIdeas({ isArchive, filterParams }: { isArchive: boolean; filterParams: Params }) {
  const params = { ...filterParams, view: isArchive ? "archived" : "inbox" };
  const isVisible = (idea: Idea) => Boolean(idea.archived) === isArchive;
  const emptyMessages = Object.keys(filterParams).length > 0 ? messages.noMatch : messages.emptyArchive;
  return (
    <QueryView query={useIdeas(params)}>
      {(ideas) =>
        ideas.some(isVisible) ? (
          <IdeaPage ideas={ideas} params={params} isVisible={isVisible} />
        ) : (
          <EmptyState icon="archive" tone="neutral" {...emptyMessages} />
        )
      }
    </QueryView>
  );
}

/** One page of ideas. The next page follows a button, or follows at once if most of this one is hidden. */
function IdeaPage({ ideas, params, isVisible }: { ideas: Idea[]; params: Params; isVisible: IsVisible }) {
  const visibleIdeas = ideas.filter(isVisible);
  const before = ideas.length >= pageSize && ideas.at(-1)?.at;
  const nextPage = before && <OlderIdeas params={{ ...params, before }} isVisible={isVisible} />;
  return (
    <>
      {visibleIdeas.length > 0 && <IdeaList ideas={visibleIdeas} />}
      {nextPage && visibleIdeas.length > pageSize / 2 ? (
        <LoadMore label={messages.olderIdeas}>{nextPage}</LoadMore>
      ) : (
        nextPage
      )}
    </>
  );
}

function OlderIdeas({ params, isVisible }: { params: Params; isVisible: IsVisible }) {
  return (
    <QueryView query={useIdeas(params)}>
      {(ideas) => <IdeaPage ideas={ideas} params={params} isVisible={isVisible} />}
    </QueryView>
  );
}
