import { useRef } from "preact/hooks";
import { useQuery } from "../../../data/query";
import type { Idea, SearchHit } from "../../../data/types";
import { Button } from "../../../ui/Button";
import { Callout, EmptyState, QueryView } from "../../../ui/primitives";
import { ideasPath } from "../idea";
import { IdeaList } from "../IdeaList";
import { HitList } from "./HitList";
import { messages } from "./messages";

export function SearchResults({ searchText }: { searchText: string }) {
  const query = useQuery<SearchHit[]>(`/api/search?q=${encodeURIComponent(searchText)}`, { cache: false });
  // The previous results stay rendered until the next response, to avoid flicker.
  const lastQueryRef = useRef(query);
  if (query.data ?? query.error) lastQueryRef.current = query;
  if (lastQueryRef.current.error?.kind === "unreachable") return <OfflineResults searchText={searchText} />;
  return (
    <QueryView query={lastQueryRef.current}>
      {(hits) =>
        hits.length === 0 ? (
          <EmptyState icon="search" tone="neutral" title={messages.noResultsTitle} body={messages.noResultsBody} />
        ) : (
          <>
            <HitList hits={hits} label={messages.resultsLabel} />
            <Button icon="question" href={`#/ideas/ask?q=${encodeURIComponent(searchText)}`}>
              {messages.askAsQuestion}
            </Button>
          </>
        )
      }
    </QueryView>
  );
}

function OfflineResults({ searchText }: { searchText: string }) {
  const terms = searchText.toLowerCase().split(/\s+/);
  const ideas = useQuery<Idea[]>(ideasPath).data ?? [];
  const matches = ideas.filter(({ title, text }) =>
    terms.every((term) => `${title} ${text}`.toLowerCase().includes(term)),
  );
  return (
    <>
      <Callout icon="cloud-off" tone="neutral">
        {messages.offlineSearchNotice}
      </Callout>
      {matches.length > 0 && <IdeaList ideas={matches} />}
    </>
  );
}
