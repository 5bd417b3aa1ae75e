import { useEffect } from "preact/hooks";
import { sendRequest } from "../../data/api";
import { getTodayKey } from "../../data/format";
import { createPersistentSignal } from "../../data/persistentSignal";
import { useQuery } from "../../data/query";
import type { Idea, ResurfacedPair } from "../../data/types";
import { Button } from "../../ui/Button";
import { EmptyState, IconTile, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { showError } from "../../ui/toast";
import { getIdeaPath, getWikiHref } from "./idea";
import { IdeaList } from "./IdeaList";
import { messages } from "./messages";

// Persisted for the day, so that the same pair is shown after navigation and offline.
const dailyPair = createPersistentSignal<(ResurfacedPair & { day: string }) | null>("ideas.resurfaced", null);

async function fetchPair() {
  dailyPair.value = { ...(await sendRequest<ResurfacedPair>("POST", "/api/resurface")), day: getTodayKey() };
}

export function ResurfaceScreen() {
  const { concept, idea, day } = dailyPair.value ?? {};
  const isEmpty = !concept && !idea;
  useEffect(() => {
    if (isEmpty || day !== getTodayKey()) fetchPair().catch(showError);
  }, []);
  return (
    <Screen title={messages.resurface} backHref="#/ideas">
      {concept && <ResurfacedConcept concept={concept} />}
      {idea && <ResurfacedIdea idea={idea} />}
      {isEmpty ? (
        <EmptyState
          icon="refresh"
          tone="idea"
          title={messages.resurfaceEmptyTitle}
          body={messages.resurfaceEmptyBody}
        />
      ) : (
        <div class="action-bar button-row">
          <Button variant="primary" icon="refresh" onClick={fetchPair}>
            {messages.resurfaceAgain}
          </Button>
        </div>
      )}
    </Screen>
  );
}

/** Returns the current resource at `path`, and removes `member` from the stored pair if that has been deleted. */
function usePairMember<T>(member: keyof ResurfacedPair, path: string) {
  const { data, error } = useQuery<T>(path);
  const isDeleted = error?.kind === "not_found";
  useEffect(() => {
    if (isDeleted && dailyPair.value) dailyPair.value = { ...dailyPair.value, [member]: null };
  }, [isDeleted]);
  return { data, isVisible: data !== undefined || (error !== undefined && !isDeleted) };
}

function ResurfacedConcept({ concept }: { concept: NonNullable<ResurfacedPair["concept"]> }) {
  const { isVisible } = usePairMember("concept", `/api/wiki/${encodeURIComponent(concept.page_id)}`);
  return isVisible ? (
    <Section title={messages.resurfacedConcept}>
      <a class="card row search-hit" href={getWikiHref(concept.page_id)}>
        <IconTile icon="book" tone="progress" />
        <span class="grow">
          <strong>{concept.title}</strong>
          {concept.summary}
        </span>
      </a>
    </Section>
  ) : null;
}

function ResurfacedIdea({ idea }: { idea: Idea }) {
  const { data, isVisible } = usePairMember<Idea>("idea", getIdeaPath(idea.id));
  return isVisible ? (
    <Section title={messages.resurfacedIdea}>
      <IdeaList ideas={[data ?? idea]} />
    </Section>
  ) : null;
}
