import "./walk-list.css";
import { formatDay, formatDuration, formatTime, joinDetails } from "../../data/format";
import { useQuery } from "../../data/query";
import type { Point, Walk, WalkRoute } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { Caption, LoadMore } from "../../ui/lists";
import { QueryView, type IconProps } from "../../ui/primitives";
import { projectPoints } from "../map/projection";
import { walkKinds } from "../walk/kinds";
import { messages } from "./messages";
import { formatWalkDistance, isManualWalk } from "./walk";

// The server's default `limit`.
const pageSize = 30;

/** A small drawing of `points`, or `icon` if there are none. */
export function RouteThumbnail({ points = [], icon, tone = "accent" }: IconProps & { points?: Point[] }) {
  return (
    <span class={`icon-tile route-thumbnail tone-${tone}`}>
      {points.length > 1 ? (
        <svg class="icon" viewBox="0 0 52 52" aria-hidden="true">
          <polyline points={projectPoints(points, 52, 52, 9).join(" ")} />
        </svg>
      ) : (
        <Icon name={icon} />
      )}
    </span>
  );
}

export function WalkList({ walks }: { walks: Walk[] }) {
  const routes = useQuery<WalkRoute[]>("/api/routes").data;
  return (
    <ul class="list">
      {walks.map((walk) => (
        <WalkRow key={walk.id} walk={walk} routeName={routes?.find(({ id }) => id === walk.route_id)?.name} />
      ))}
    </ul>
  );
}

function WalkRow({ walk, routeName }: { walk: Walk; routeName?: string }) {
  const { title, icon, tone } = walkKinds[walk.kind];
  const status = walk.counts ? formatDuration(walk.elapsed_s) : messages.walkExcluded;
  return (
    <li>
      <a class="row" href={`#/walks/${walk.id}`}>
        <RouteThumbnail points={walk.sketch} icon={icon} tone={tone} />
        <Caption title={title}>
          {` ${joinDetails(formatDay(walk.day), formatTime(walk.started_at, walk.zone))} `}
          <span class="truncate">{isManualWalk(walk) ? messages.manualLabel : routeName}</span>
        </Caption>
        <span class="walk-metrics">
          <strong>{formatWalkDistance(walk)}</strong>
          <span class="muted small">{walk.state === "open" ? messages.walkOpen : status}</span>
        </span>
      </a>
    </li>
  );
}

/** The page of walks that match the query parameters in `filter`, with a button for the next page. */
export function WalkHistory({ filter }: { filter: Record<string, string> }) {
  const search = new URLSearchParams(filter).toString();
  const query = useQuery<Walk[]>(`/api/walks${search && `?${search}`}`);
  return (
    <QueryView query={query}>
      {(walks) => (
        <>
          {walks.length > 0 && <WalkList walks={walks} />}
          {walks.length >= pageSize && (
            <LoadMore key={search} label={messages.olderWalks}>
              <WalkHistory filter={{ ...filter, before: walks.at(-1)?.started_at ?? "" }} />
            </LoadMore>
          )}
        </>
      )}
    </QueryView>
  );
}
