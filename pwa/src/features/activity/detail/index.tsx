import "./detail.css";
import { useState } from "preact/hooks";
import {
  formatAveragePace,
  formatDay,
  formatDistance,
  formatDuration,
  formatShortDistance,
  formatTime,
  getDistanceUnit,
  joinDetails,
} from "../../../data/format";
import { useQuery } from "../../../data/query";
import type { WalkDetail } from "../../../data/types";
import { activeWalk } from "../../../recording/recorder";
import { Button } from "../../../ui/Button";
import { deleteWithUndo } from "../../../ui/deleteWithUndo";
import { Icon } from "../../../ui/Icon";
import { Caption, Stats } from "../../../ui/lists";
import { Callout, IconTile, QueryView, Section } from "../../../ui/primitives";
import { navigateTo, type Route } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { showError } from "../../../ui/toast";
import { WalkIdeas } from "../../ideas/IdeaList";
import { useWalkListening, WalkListening } from "../../listening/ListeningHistory";
import { PhotoGrid, PhotoSheet } from "../../photos/Photos";
import { RouteComparison } from "../../routes/RouteComparison";
import { walkKinds } from "../../walk/kinds";
import { WalkKindPicker } from "../../walk/WalkKindPicker";
import { LogWalkButton } from "../manual/ManualWalkSheet";
import { formatWalkDistance, isManualWalk } from "../walk";
import { getWalkPath, patchWalk } from "./api";
import { ExportSheet } from "./ExportSheet";
import { messages } from "./messages";
import { ProfileCharts } from "./ProfileCharts";
import { RouteMap } from "./RouteMap";
import { TrimSheet } from "./TrimSheet";

function getPollDelayMs(walk: WalkDetail) {
  if (walk.state === "open") return 30_000;
  return walk.ideas.some((idea) => idea.state === "waiting") && 3000;
}

export default function WalkDetailScreen({ path: [id = ""] }: Route) {
  const query = useQuery<WalkDetail>(getWalkPath(id), { getPollDelayMs });
  return (
    <Screen
      title={query.data ? walkKinds[query.data.kind].title : messages.defaultTitle}
      backHref="#/activity"
      actions={
        query.data && <Button variant="text" icon="printer" label={messages.printWalk} href={`#/print/walks/${id}`} />
      }
    >
      <QueryView query={query}>{(walk) => <WalkDetailView walk={walk} />}</QueryView>
    </Screen>
  );
}

/** A hand-logged walk has only the figures that were typed. */
function listStats(walk: WalkDetail): [name: string, value: string][] {
  const stats: [string, string][] = [
    [messages.distance, formatWalkDistance(walk) ?? "–"],
    [messages.elapsedTime, formatDuration(walk.elapsed_s)],
  ];
  if (isManualWalk(walk)) return stats;
  return [
    ...stats,
    [messages.movingTime, formatDuration(walk.moving_s)],
    [messages.pacePerUnit(getDistanceUnit()), formatAveragePace(walk) ?? "–"],
    [messages.elevationGain, formatShortDistance(walk.climb_m)],
    [messages.newCoverage, formatDistance(walk.new_ground_m)],
  ];
}

function WalkDetailView({ walk }: { walk: WalkDetail }) {
  const [isTrimOpen, setTrimOpen] = useState(false);
  const [isExportOpen, setExportOpen] = useState(false);
  const [photoId, setPhotoId] = useState<string>();
  const photo = walk.photos.find(({ id }) => id === photoId);
  const isActive = activeWalk.value?.id === walk.id;
  const isManual = isManualWalk(walk);
  const canTrim = walk.state !== "open" && walk.full_s >= 2;
  const listening = useWalkListening(walk.id);
  return (
    <>
      <p class="walk-date muted">
        {joinDetails(formatDay(walk.day, { dateStyle: "full" }), formatTime(walk.started_at, walk.zone))}
      </p>
      {isManual ? (
        <Callout icon="edit" tone="neutral">
          {messages.manualNotice}
        </Callout>
      ) : (
        <RouteMap walk={walk} listening={listening} onPhoto={setPhotoId} />
      )}
      <Stats stats={listStats(walk)} />
      <RouteComparison walk={walk} />
      <WalkNotices walk={walk} onTrim={() => setTrimOpen(true)} />
      <CompletedMissions walk={walk} onPhoto={setPhotoId} />
      {walk.photos.length > 0 && (
        <Section title={messages.photosTitle}>
          <PhotoGrid photos={walk.photos} onOpen={setPhotoId} />
        </Section>
      )}
      {walk.ideas.length > 0 && (
        <Section title={messages.ideasTitle}>
          <WalkIdeas ideas={walk.ideas} zone={walk.zone} />
        </Section>
      )}
      {listening && <WalkListening listening={listening} zone={walk.zone} />}
      <ProfileCharts samples={walk.profile} climbMeters={walk.climb_m} />
      <Section title={messages.editTitle}>
        <div class="stack">
          <WalkKindPicker selection={walk} onChange={(selection) => void patchWalk(walk, selection).catch(showError)} />
          {isManual && <LogWalkButton walk={walk} />}
          <div class="cluster walk-actions">
            {!isManual && (
              <>
                <Button icon="scissors" disabled={!canTrim} onClick={() => setTrimOpen(true)}>
                  {messages.trim}
                </Button>
                <Button icon="download" onClick={() => setExportOpen(true)}>
                  <span aria-hidden="true">{messages.gpx}</span>
                  <span class="visually-hidden">{messages.exportGpx}</span>
                </Button>
              </>
            )}
            <Button
              variant="danger"
              icon="trash"
              disabled={isActive}
              onClick={() => deleteWithUndo(getWalkPath(walk.id), "#/activity", messages.walkDeleted)}
            >
              {messages.delete}
            </Button>
          </div>
          {isActive && <p class="footnote">{messages.activeWalkHint}</p>}
        </div>
      </Section>
      {photo && <PhotoSheet photo={photo} onClose={() => setPhotoId(undefined)} />}
      {isExportOpen && <ExportSheet walkId={walk.id} onClose={() => setExportOpen(false)} />}
      {isTrimOpen && <TrimSheet walk={walk} onClose={() => setTrimOpen(false)} />}
    </>
  );
}

/** Notices about excluded or estimated measurements, each with its corrective action. */
function WalkNotices({ walk, onTrim }: { walk: WalkDetail; onTrim: () => void }) {
  const includeAction = { label: messages.includeWalk, onClick: () => patchWalk(walk, { counts: true }) };
  const trimAction = { label: messages.trim, onClick: onTrim };
  if (walk.state === "open") return <Callout icon="clock">{messages.openNotice}</Callout>;
  return (
    <>
      {walk.duplicate_of ? (
        <Callout
          icon="info"
          tone="neutral"
          action={{ label: messages.viewDuplicate, href: `#/walks/${walk.duplicate_of}` }}
        >
          {messages.duplicateNotice}
        </Callout>
      ) : (
        !walk.counts && (
          <Callout icon="info" tone="neutral" action={includeAction}>
            {walk.short ? messages.shortNotice : walk.ride ? messages.rideNotice : messages.excludedNotice}
          </Callout>
        )
      )}
      {walk.concurrent_with && (
        <Callout icon="warning" action={{ label: messages.viewConcurrent, href: `#/walks/${walk.concurrent_with}` }}>
          {messages.concurrentNotice}
        </Callout>
      )}
      {walk.untracked_s > 0 && (
        <Callout icon="warning">
          {messages.untrackedNotice(formatDuration(walk.untracked_s))}
          {walk.bridged_m > 0 && ` ${messages.estimateNotice(formatDistance(walk.bridged_m))}`}
        </Callout>
      )}
      {(walk.left_out_m > 0 || walk.suggested_trim) && (
        <Callout icon={walk.left_out_m > 0 ? "car" : "scissors"} tone="listening" action={trimAction}>
          {walk.left_out_m > 0 ? messages.vehicleNotice(formatDistance(walk.left_out_m)) : messages.trimSuggestion}
        </Callout>
      )}
      {walk.approximate && (
        <Callout icon="info" tone="neutral">
          {messages.approximateNotice}
        </Callout>
      )}
    </>
  );
}

/** A walk's completed missions. Each links to its idea or photo, if that still exists. */
function CompletedMissions({ walk, onPhoto }: { walk: WalkDetail; onPhoto: (id: string) => void }) {
  return (
    <>
      {walk.missions.map(({ id, title, text, idea_id, photo_id }) => {
        const idea = walk.ideas.find(({ id }) => id === idea_id);
        const photo = walk.photos.find(({ id }) => id === photo_id);
        const openEvidence = idea ? () => navigateTo(`#/ideas/${idea.id}`) : photo && (() => onPhoto(photo.id));
        return (
          <button key={id} type="button" class="card row" disabled={!openEvidence} onClick={openEvidence}>
            <IconTile icon="check" tone="progress" />
            <Caption title={messages.missionCompleted(title)}>{text}</Caption>
            {openEvidence && <Icon name="forward" size={18} />}
          </button>
        );
      })}
    </>
  );
}
