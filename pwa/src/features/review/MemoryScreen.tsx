import { useState } from "preact/hooks";
import { formatPercent, joinDetails } from "../../data/format";
import { useQuery } from "../../data/query";
import type { RetentionItem, RetentionReport } from "../../data/types";
import { Button } from "../../ui/Button";
import { EmptyState, ProgressBar, QueryView, type Tone } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { getEpisodeHref } from "../episodes/episode";
import { getSearchHref } from "../ideas/idea";
import { useDueCards } from "./cards";
import { messages } from "./messages";
import { navigateToRound } from "./round";

const groupings = [
  { value: "episodes", label: messages.groupByEpisode },
  { value: "concepts", label: messages.groupByConcept },
] as const;

export function MemoryScreen() {
  const query = useQuery<RetentionReport>("/api/memory");
  return (
    <Screen title={messages.retentionTitle} backHref="#/learn">
      <QueryView query={query}>
        {(memory) =>
          memory.episodes.length > 0 ? (
            <RetentionList memory={memory} />
          ) : (
            <EmptyState
              icon="leaf"
              tone="progress"
              title={messages.retentionEmptyTitle}
              body={messages.retentionEmptyBody}
            />
          )
        }
      </QueryView>
    </Screen>
  );
}

function RetentionList({ memory }: { memory: RetentionReport }) {
  const [grouping, setGrouping] = useState<"episodes" | "concepts">("episodes");
  const hasDueCards = Boolean(useDueCards().data?.length);
  return (
    <>
      {memory.concepts.length > 0 && (
        <SegmentedControl label={messages.groupingLabel} options={groupings} value={grouping} onChange={setGrouping} />
      )}
      <p class="footnote">{messages.retentionHint}</p>
      <ul class="list">
        {memory[grouping].map((item) => (
          <li key={item.id}>
            <a class="row episode" href={grouping === "episodes" ? getEpisodeHref(item.id) : getSearchHref(item.title)}>
              <RetentionRow {...item} />
            </a>
          </li>
        ))}
      </ul>
      <div class="action-bar button-row">
        {memory.has_missed && (
          <Button variant={hasDueCards ? undefined : "primary"} onClick={() => navigateToRound({ missed: true })}>
            {messages.practiseMissed}
          </Button>
        )}
        {hasDueCards && (
          <Button variant="primary" href="#/learn/review">
            {messages.review}
          </Button>
        )}
      </div>
    </>
  );
}

function classifyRetention(retrievability: number): [string, Tone] {
  if (retrievability >= 0.9) return [messages.retentionHigh, "progress"];
  return retrievability >= 0.7 ? [messages.retentionMedium, "idea"] : [messages.retentionLow, "accent"];
}

function RetentionRow({ title, questions, recall: retrievability }: RetentionItem) {
  const [label, tone] = classifyRetention(retrievability);
  return (
    <div class="grow">
      <strong class="line-clamp">{title}</strong>
      <p class="cluster muted small">
        <span class="grow">{messages.questionCount(questions)}</span>
        {joinDetails(label, formatPercent(Math.round(100 * retrievability)))}
      </p>
      <ProgressBar value={retrievability} label={messages.retrievabilityLabel} tone={tone} />
    </div>
  );
}
