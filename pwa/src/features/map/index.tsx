import { useMemo, useState } from "preact/hooks";
import { formatDay, formatDistance, joinDetails } from "../../data/format";
import { computePointDistance } from "../../data/geo";
import { useQuery } from "../../data/query";
import type { Activity, MapOverview, Point } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { EmptyState, IconTile, QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { walkKinds } from "../walk/kinds";
import type { Line, Pin } from "./layers";
import { MapView } from "./MapView";
import { messages } from "./messages";

/** The initial viewport covers only this radius around the latest walk, so that a distant walk does not zoom it out. */
const focusRadiusMeters = 15_000;

function getFocusPoints({ routes, ideas }: MapOverview) {
  const latestFirst = routes.toSorted((a, b) => b.day.localeCompare(a.day));
  const points = [...latestFirst.flatMap((route) => route.points), ...ideas.map((idea): Point => [idea.lat, idea.lon])];
  return points.filter((point) => computePointDistance(points[0] ?? point, point) < focusRadiusMeters);
}

export default function MapScreen() {
  const query = useQuery<MapOverview>("/api/map");
  return (
    <Screen title={messages.title} backHref="#/activity">
      <QueryView query={query}>{(overview) => <OverviewMap overview={overview} />}</QueryView>
    </Screen>
  );
}

function OverviewMap({ overview }: { overview: MapOverview }) {
  const [selectedId, setSelectedId] = useState<string>();
  const { routes, ideas } = overview;
  const totals = useQuery<Activity>("/api/activity").data;
  const layers = useMemo(
    () => ({
      focusPoints: getFocusPoints(overview),
      lines: routes.map(({ id, kind, points }): Line => ({
        kind: "walked",
        points,
        tone: walkKinds[kind].tone,
        onClick: () => setSelectedId(id),
      })),
      pins: ideas.map(({ id, lat, lon, text }): Pin => ({
        id,
        location: [lat, lon],
        label: text.slice(0, 80) || messages.untitledIdea,
      })),
    }),
    [overview],
  );
  if (layers.focusPoints.length === 0) {
    return <EmptyState icon="map" tone="progress" title={messages.emptyTitle} body={messages.emptyBody} />;
  }

  const route = routes.find(({ id }) => id === selectedId);
  const idea = ideas.find(({ id }) => id === selectedId);
  return (
    <div class="map-screen">
      <MapView fullScreen {...layers} onPin={setSelectedId} />
      <div class="legend cluster wrap">
        {Object.values(walkKinds).map(({ label, tone, icon }) => (
          <span key={label} class={`chip tone-${tone}`}>
            <Icon name={icon} size={16} />
            {label}
          </span>
        ))}
        {totals && <span class="chip tone-neutral">{messages.totalCoverage(formatDistance(totals.new_ground_m))}</span>}
      </div>
      {(route ?? idea) && (
        <a class="card row selected" href={`#/${route ? "walks" : "ideas"}/${selectedId ?? ""}`}>
          {route ? <IconTile {...walkKinds[route.kind]} /> : <IconTile icon="bulb" tone="idea" />}
          <span class="grow line-clamp">
            {route
              ? joinDetails(walkKinds[route.kind].title, formatDay(route.day))
              : idea?.text || messages.untitledIdea}
          </span>
          <Icon name="forward" size={18} />
        </a>
      )}
    </div>
  );
}
