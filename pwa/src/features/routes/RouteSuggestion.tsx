import { formatDuration } from "../../data/format";
import { useQuery } from "../../data/query";
import type { WalkRoute } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { messages } from "../walk/messages";
import { suggestRoute } from "./suggest";

/** A link to the usual route that fits `secondsLeft`, if there is one. */
export function RouteSuggestion({ secondsLeft }: { secondsLeft: number }) {
  const route = suggestRoute(useQuery<WalkRoute[]>("/api/routes").data ?? [], secondsLeft);
  return route ? (
    <a class="status-link walk-hint cluster tone-listening" href={`#/routes/${route.id}`}>
      <Icon name="route" size={18} />
      {messages.routeSuggestion(route.name, formatDuration(route.usual_s), formatDuration(secondsLeft))}
    </a>
  ) : null;
}
