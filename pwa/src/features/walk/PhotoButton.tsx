import { generateId } from "../../data/api";
import { enqueuePut } from "../../data/outbox";
import type { ActiveWalk } from "../../data/stored";
import { playCue } from "../../recording/cues";
import { getLocation } from "../../recording/state";
import { buildCaptureParams } from "../../recording/store";
import { FileButton } from "../../ui/Button";
import { showError, showToast } from "../../ui/toast";
import { getPhotoPath } from "../photos/photo";
import { messages } from "./messages";
import { resizeImage } from "./resizeImage";

interface Props {
  walk: ActiveWalk;
  label?: string;
  onSaved?: (id: string) => unknown;
}

const showSavedToast = () => showToast(messages.photoSaved);

/** Opens the camera and enqueues the photo for `walk`. */
export function PhotoButton({ walk, label = messages.takePhoto, onSaved = showSavedToast }: Props) {
  const handleFiles = ([file]: File[]) => {
    if (file) enqueuePhoto(walk, file).then(onSaved).catch(showError);
  };
  return (
    <FileButton camera onFiles={handleFiles}>
      {label}
    </FileButton>
  );
}

/** No fixes arrive while the camera is open, so an older fix is accepted. */
const maxFixAgeMs = 180_000;

/** Stores `file` in the outbox and returns the photo's ID. */
async function enqueuePhoto(walk: ActiveWalk, file: File) {
  const [id, at] = [generateId(), Date.now()];
  const query = new URLSearchParams(buildCaptureParams(walk.id, at, getLocation(walk, at, maxFixAgeMs)));
  const path = `${getPhotoPath({ id })}?${query.toString()}`;
  await enqueuePut(id, { noun: "photo", lane: id, at, path, body: await resizeImage(file) });
  playCue("saved");
  return id;
}
