import { formatDuration } from "../../data/format";
import type { WalkDetail } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { Caption } from "../../ui/lists";
import { IconTile } from "../../ui/primitives";
import { messages } from "./messages";

type Comparison = NonNullable<WalkDetail["route"]>;

function formatComparison({ earlier_walks, usual_s, quickest }: Comparison, seconds: number) {
  if (earlier_walks === 0) return messages.firstWalk;
  const [number, minutes] = [earlier_walks + 1, Math.round((seconds - usual_s) / 60)];
  const [difference, usual] = [formatDuration(60 * Math.abs(minutes)), formatDuration(usual_s)];
  if (minutes === 0) return messages.usualComparison(number, usual);
  if (minutes > 0) return messages.longerComparison(number, difference, usual);
  return `${messages.shorterComparison(number, difference, usual)} ${quickest ? messages.quickest : ""}`;
}

/** A link to the walk's route, which compares the walk with the earlier ones on it. */
export function RouteComparison({ walk: { route, outside_s } }: { walk: WalkDetail }) {
  return route ? (
    <a class="card row" href={`#/routes/${route.id}`}>
      <IconTile icon="route" tone="progress" />
      <Caption title={route.name || messages.nameRoute}>{formatComparison(route, outside_s)}</Caption>
      <Icon name="forward" size={18} />
    </a>
  ) : null;
}
