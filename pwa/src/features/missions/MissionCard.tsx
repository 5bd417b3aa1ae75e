import "./missions.css";
import type { ActiveWalk } from "../../data/stored";
import { cancelAnnouncements } from "../../player/speech";
import { clipRecorderState } from "../../recording/clipRecorder";
import { toggleClipRecording } from "../../recording/recorder";
import { Button } from "../../ui/Button";
import { ActionButton, Callout } from "../../ui/primitives";
import { showToast } from "../../ui/toast";
import { PhotoButton } from "../walk/PhotoButton";
import { messages } from "./messages";
import { announceMission, completeMission, missionOffer, missionsEnabled } from "./offer";

/** The walk's mission, with buttons that complete it by clip or photo. */
export function MissionCard({ walk }: { walk: ActiveWalk }) {
  const offer = missionOffer.value;
  if (offer?.walkId !== walk.id || offer.state === "declined") return null;
  const { mission } = offer;
  if (offer.state === "done") {
    return (
      <Callout icon="check" tone="progress">
        {messages.completed(mission.title)}
      </Callout>
    );
  }

  const recordEvidence = async () => {
    const idea_id = await toggleClipRecording();
    if (idea_id) await completeMission(offer, { idea_id });
  };
  const completeWithPhoto = (photo_id: string) => completeMission(offer, { photo_id });
  const declineMission = () => {
    void cancelAnnouncements();
    missionOffer.value = { ...offer, state: "declined" };
    showToast(messages.declined, { label: messages.disableMissions, run: () => (missionsEnabled.value = false) });
  };
  return (
    <section class="mission" aria-label={messages.cardLabel}>
      <button type="button" title={messages.repeat} onClick={() => announceMission(mission)}>
        <strong>{mission.title}</strong> {mission.text}
      </button>
      <div class="cluster">
        <Button icon="mic" disabled={clipRecorderState.value.phase !== "idle"} onClick={recordEvidence}>
          {messages.recordClip}
        </Button>
        <PhotoButton walk={walk} label={messages.takePhoto} onSaved={completeWithPhoto} />
        <ActionButton label={messages.decline} onClick={declineMission} />
      </div>
    </section>
  );
}
