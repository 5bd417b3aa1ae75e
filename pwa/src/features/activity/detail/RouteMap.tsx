import { useMemo, useState } from "preact/hooks";
import { formatDistance } from "../../../data/format";
import type { WalkDetail, WalkListeningLog } from "../../../data/types";
import { togglePreview } from "../../../ui/previewPlayer";
import { Callout } from "../../../ui/primitives";
import { getIdeaAudioUrl, getIdeaText } from "../../ideas/idea";
import { WalkIdeas } from "../../ideas/IdeaList";
import type { Line, Pin } from "../../map/layers";
import { MapView } from "../../map/MapView";
import { clipRouteByTime } from "./clipRoute";
import { messages } from "./messages";

interface Props {
  walk: WalkDetail;
  listening?: WalkListeningLog;
  onPhoto: (id: string) => void;
}

interface Locatable {
  id: string;
  lat?: number;
  lon?: number;
}

const createPins = ({ id, lat, lon }: Locatable, icon: Pin["icon"], label: string): Pin[] =>
  lat === undefined || lon === undefined ? [] : [{ id, icon, location: [lat, lon], label: label.slice(0, 80) }];

function buildLayers(walk: WalkDetail, listening?: WalkListeningLog) {
  const listeningLines = listening?.stretches.flatMap(({ at, until }) => clipRouteByTime(walk, at, until)) ?? [];
  return {
    lines: [
      ...walk.new_ground.map((points): Line => ({ kind: "new-coverage", points })),
      ...walk.legs,
      ...listeningLines.map((points): Line => ({ kind: "listening", points })),
    ],
    pins: [
      ...walk.ideas.flatMap((idea) => createPins(idea, "bulb", getIdeaText(idea))),
      ...walk.photos.flatMap((photo) => createPins(photo, "camera", messages.photoPin)),
      ...(listening?.marks.flatMap((mark) =>
        mark.idea ? [] : createPins(mark, "quote", messages.markPin(mark.passage)),
      ) ?? []),
    ],
  };
}

/** The walk's map. Selecting a pin plays its idea, opens its photo or shows its passage. */
export function RouteMap({ walk, listening, onPhoto }: Props) {
  const { legs, ideas, zone } = walk;
  const [selectedId, setSelectedId] = useState<string>();
  const { lines, pins } = useMemo(() => buildLayers(walk, listening), [walk, listening]);
  // Vehicle legs are excluded from the viewport, because they can be far longer than the walk.
  const footLegs = legs.filter((leg) => leg.kind !== "vehicle");
  const focusPoints = [
    ...(footLegs.length > 0 ? footLegs : legs).flatMap((leg) => leg.points),
    ...pins.map((pin) => pin.location),
  ];
  if (focusPoints.length === 0) {
    return (
      <Callout icon="pin" tone="neutral">
        {messages.noRoute}
      </Callout>
    );
  }

  const selectPin = (id: string) => {
    setSelectedId(id);
    const idea = ideas.find((idea) => idea.id === id);
    if (idea?.has_audio) togglePreview(getIdeaAudioUrl(idea));
    if (walk.photos.some((photo) => photo.id === id)) onPhoto(id);
  };
  const idea = ideas.find(({ id }) => id === selectedId);
  const mark = listening?.marks.find(({ id, idea }) => id === selectedId && !idea);
  const hasLines = (kind: Line["kind"]) => lines.some((line) => line.kind === kind);
  const [hasNewCoverage, hasListening] = [hasLines("new-coverage"), hasLines("listening")];
  return (
    <>
      <MapView lines={lines} pins={pins} focusPoints={focusPoints} onPin={selectPin} />
      {(hasNewCoverage || hasListening) && (
        <p class="map-legend cluster wrap">
          {hasNewCoverage && (
            <span class="legend-new-coverage">{messages.newCoverageLegend(formatDistance(walk.new_ground_m))}</span>
          )}
          {hasListening && <span>{messages.listeningLegend}</span>}
        </p>
      )}
      {idea && <WalkIdeas ideas={[idea]} zone={zone} />}
      {mark && (
        <Callout icon="quote" tone="listening">
          {mark.passage || mark.episode}
        </Callout>
      )}
    </>
  );
}
