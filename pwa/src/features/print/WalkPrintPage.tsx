import {
  formatAveragePace,
  formatDay,
  formatDistance,
  formatDuration,
  formatShortDistance,
  formatTime,
  getDistanceUnit,
  joinDetails,
} from "../../data/format";
import type { WalkPrintout } from "../../data/types";
import { formatWalkDistance, formatWalkTitle, isManualWalk } from "../activity/walk";
import { messages } from "./messages";
import { ListeningSection, PrintGallery, PrintPage, PrintSection, PrintStats, sampleEvenly } from "./PrintPage";
import { RouteDrawing, type Marker } from "./RouteDrawing";

const maxIdeas = 5;
const maxPhotos = 4;

const getPhotoLetter = (index: number) => "ABCD".charAt(index);

const createMarkers = (kind: Marker["kind"], name: string, { lat, lon }: { lat?: number; lon?: number }): Marker[] =>
  lat === undefined || lon === undefined ? [] : [{ kind, name, location: [lat, lon] }];

export function WalkPrintPage({ walk, endsHidden }: { walk: WalkPrintout; endsHidden: boolean }) {
  const [ideas, photos] = [sampleEvenly(walk.ideas, maxIdeas), sampleEvenly(walk.photos, maxPhotos)];
  const markers = [
    ...ideas.flatMap((idea, index) => createMarkers("idea", String(index + 1), idea)),
    ...photos.flatMap((photo, index) => createMarkers("photo", getPhotoLetter(index), photo)),
  ];
  const photoLabels = photos.map((_, index) => <span class="marker-label photo-marker">{getPhotoLetter(index)}</span>);
  const [mission] = walk.missions;
  const hasText = ideas.length + walk.missions.length + walk.heard.length > 0;
  const routeHeight = 190 - (photos.length > 0 ? 42 : 0) - (hasText ? 34 : 0);
  const pace = formatAveragePace(walk);
  const footnotes = [
    endsHidden && !isManualWalk(walk) && messages.walkEndsHidden,
    photos.length < walk.photos.length && messages.photosShown(photos.length, walk.photos.length),
  ];
  return (
    <PrintPage
      subtitle={joinDetails(formatWalkTitle(walk), formatTime(walk.started_at, walk.zone))}
      title={formatDay(walk.day, { dateStyle: "full" })}
      footnotes={footnotes}
    >
      <div class="route-panel">
        {walk.legs.length > 0 ? (
          <RouteDrawing walk={walk} markers={markers} width={186} height={routeHeight} margin={11} showScale />
        ) : (
          <p class="no-route">{endsHidden && pace ? messages.routeFullyHidden : messages.noRoute}</p>
        )}
        <p class="route-legend">
          {walk.new_ground.length > 0 && <span class="legend-new-coverage">{messages.newCoverage}</span>}
          {walk.legs.some((leg) => leg.kind === "gap") && <span class="legend-gap">{messages.gapLegend}</span>}
        </p>
      </div>
      <PrintStats
        stats={[
          [messages.distance, formatWalkDistance(walk) ?? "–"],
          [messages.timeOutside, formatDuration(walk.outside_s)],
          [messages.pace, pace ? messages.paceValue(pace, getDistanceUnit()) : "–"],
          [messages.elevationGain, isManualWalk(walk) ? "–" : formatShortDistance(walk.climb_m)],
          [messages.newCoverage, isManualWalk(walk) ? "–" : formatDistance(walk.new_ground_m)],
        ]}
      />
      <PrintGallery photos={photos} labels={photoLabels} />
      {hasText && (
        <div class="text-columns">
          <div>
            <PrintSection title={messages.ideasTitle} visibleCount={ideas.length} totalCount={walk.ideas.length}>
              {ideas.map((idea, index) => (
                <p key={idea.id} class="idea-entry">
                  <span class="marker-label idea-marker">{index + 1}</span>
                  <span class="line-clamp" style={{ "--max-lines": ideas.length > 3 ? 2 : 4 }}>
                    {idea.text}
                  </span>
                </p>
              ))}
            </PrintSection>
          </div>
          <div>
            {mission && (
              <PrintSection title={messages.missionTitle} visibleCount={1} totalCount={walk.missions.length}>
                <p>
                  <b>{mission.title}</b> <i>{mission.text}</i>
                </p>
              </PrintSection>
            )}
            <ListeningSection entries={walk.heard} maxEpisodes={2} maxQuotes={2} />
          </div>
        </div>
      )}
    </PrintPage>
  );
}
