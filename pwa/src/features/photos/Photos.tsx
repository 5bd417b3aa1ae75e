import "./photos.css";
import { useState } from "preact/hooks";
import { saveChange } from "../../data/changes";
import { formatDateTime } from "../../data/format";
import type { Photo } from "../../data/types";
import { Button } from "../../ui/Button";
import { deleteWithUndo } from "../../ui/deleteWithUndo";
import { Sheet } from "../../ui/Sheet";
import { showError } from "../../ui/toast";
import { messages } from "./messages";
import { getImageUrl, getPhotoDescription, getPhotoPath, getThumbnailUrl } from "./photo";

const getAltText = (photo: Photo) => getPhotoDescription(photo) || messages.photoAlt(formatDateTime(photo.at));

export function PhotoGrid({ photos, onOpen }: { photos: Photo[]; onOpen: (id: string) => void }) {
  return (
    <ul class="photo-grid">
      {photos.map((photo) => (
        <li key={photo.id}>
          <button type="button" onClick={() => onOpen(photo.id)}>
            <img src={getThumbnailUrl(photo)} alt={getAltText(photo)} loading="lazy" />
            {photo.labels[0] && (
              <span class={`chip ${photo.guessed_by ? "tone-idea" : "tone-progress"}`}>
                {photo.guessed_by ? messages.generatedLabel(photo.labels[0]) : photo.labels[0]}
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A full-size photo with its label editor. */
export function PhotoSheet({ photo, onClose }: { photo: Photo; onClose: () => void }) {
  const [draft, setDraft] = useState<string>();
  const text = draft ?? photo.labels.join(", ");
  const saveLabels = (event: Event) => {
    event.preventDefault();
    const labels = text.split(",").flatMap((label) => label.trim() || []);
    saveChange({
      title: messages.labelsChanged,
      resource: getPhotoPath(photo),
      method: "PATCH",
      body: { labels },
      effect: { type: "update", fields: { labels, guessed_by: undefined } },
    }).then(onClose, showError);
  };
  const deletePhoto = () => {
    onClose();
    return deleteWithUndo(getPhotoPath(photo), undefined, messages.photoDeleted);
  };
  return (
    <Sheet title={formatDateTime(photo.at)} onClose={onClose}>
      <img class="photo" src={getImageUrl(photo)} alt={getAltText(photo)} width={photo.width} height={photo.height} />
      {photo.caption && <p>{photo.caption}</p>}
      <form class="stack label-form" onSubmit={saveLabels}>
        <label>
          <strong>{photo.guessed_by ? messages.generatedLabels : messages.labels}</strong>
          <span class="muted small">
            {photo.guessed_by ? messages.generatedLabelsWarning(photo.guessed_by) : messages.labelsHint}
          </span>
          <input class="input" value={text} onInput={(event) => setDraft(event.currentTarget.value)} />
        </label>
        <div class="cluster">
          <Button variant="primary" icon="check" class="grow" submit>
            {photo.guessed_by && draft === undefined ? messages.confirmLabels : messages.saveLabels}
          </Button>
          <Button variant="danger" icon="trash" label={messages.deletePhoto} onClick={deletePhoto} />
        </div>
      </form>
    </Sheet>
  );
}
