import type { ComponentChildren } from "preact";
import { restoreResource } from "../../data/changes";
import { formatDistance, formatDuration, joinDetails } from "../../data/format";
import { pendingItems, rejectedItems } from "../../data/outbox";
import { useQuery } from "../../data/query";
import type { ActiveWalk } from "../../data/stored";
import { getElapsedMs, getMetersUntil } from "../../recording/state";
import { getWalkOrderingKey } from "../../recording/store";
import { Button } from "../../ui/Button";
import { IconTile } from "../../ui/primitives";
import { messages } from "./messages";
import { formatCaptureCounts } from "./status";

interface Props {
  walk: ActiveWalk;
  endedAt: number;
}

/** The summary of the walk that has just ended, and where it is stored. */
export function FinishedWalkCard(props: Props) {
  const orderingKey = getWalkOrderingKey(props.walk.id);
  const isQueued = [...pendingItems.value, ...rejectedItems.value].some(({ lane }) => lane === orderingKey);
  return (
    <div class="card cluster" role="status">
      {isQueued ? <WalkSummary {...props} title={messages.walkStored} /> : <UploadedWalk {...props} />}
    </div>
  );
}

/** The server also acknowledges the fixes of a walk that was deleted while it was recorded, so this asks for it. */
function UploadedWalk(props: Props) {
  const path = `/api/walks/${props.walk.id}`;
  return useQuery(path).error?.kind === "not_found" ? (
    <WalkSummary {...props} title={messages.walkDeleted} isDeleted>
      <Button onClick={() => restoreResource(path, messages.walkRestored)}>{messages.restoreWalk}</Button>
    </WalkSummary>
  ) : (
    <WalkSummary {...props} title={messages.walkUploaded}>
      <Button href={`#/walks/${props.walk.id}`}>{messages.viewWalk}</Button>
    </WalkSummary>
  );
}

type SummaryProps = Props & { title: string; isDeleted?: boolean; children?: ComponentChildren };

function WalkSummary({ walk, endedAt, title, isDeleted, children }: SummaryProps) {
  return (
    <>
      <IconTile icon={isDeleted ? "trash" : "check"} tone={isDeleted ? "danger" : "progress"} />
      <div class="grow">
        <h2>{title}</h2>
        <p class="muted small">
          {joinDetails(
            messages.approximateDistance(formatDistance(getMetersUntil(walk, endedAt))),
            formatDuration(getElapsedMs(walk, endedAt) / 1000),
            formatCaptureCounts(walk),
          )}
        </p>
      </div>
      {children}
    </>
  );
}
