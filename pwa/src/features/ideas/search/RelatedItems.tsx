import { useQuery } from "../../../data/query";
import type { SearchHit } from "../../../data/types";
import { Section } from "../../../ui/primitives";
import { getIdeaPath } from "../idea";
import { HitList } from "./HitList";
import { messages } from "./messages";

/** Lists the earlier ideas and passages that are close in meaning to an idea, if there are any. */
export function RelatedItems({ ideaId }: { ideaId: string }) {
  // Not cached, because a stored response would keep the words of an item that is deleted later.
  const hits = useQuery<SearchHit[]>(`${getIdeaPath(ideaId)}/related`, { cache: false }).data ?? [];
  if (hits.length === 0) return null;
  return (
    <Section title={messages.relatedTitle}>
      <HitList hits={hits} label={messages.relatedTitle} />
    </Section>
  );
}
