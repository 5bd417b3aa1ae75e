import { useEffect, useMemo, useState } from "preact/hooks";
import { generateId } from "../../data/api";
import { saveChange } from "../../data/changes";
import type { DogProgress } from "../../data/types";
import { Button, FileButton } from "../../ui/Button";
import { deleteWithUndo } from "../../ui/deleteWithUndo";
import { Field, Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { showError } from "../../ui/toast";
import { resizeImage } from "../walk/resizeImage";
import { getDogPath } from "./dog";
import { DogAvatar, findPhotoUrl } from "./DogAvatar";
import { messages } from "./messages";

const defaultGoalMinutes = 60;

type Profile = Pick<DogProgress, "name" | "goal_min">;

function saveProfile(id: string, profile: Profile, isNew: boolean) {
  const day_ends_at = new Date(new Date().setHours(24, 0, 0, 0)).toISOString();
  const value: DogProgress = { id, ...profile, walks: 0, distance_m: 0, outside_s: 0, day_ends_at };
  return saveChange({
    title: messages.dogSaved,
    resource: getDogPath(id),
    method: "PUT",
    body: profile,
    expectedAck: { id },
    effect: isNew ? { type: "put", value } : { type: "update", fields: profile },
  });
}

/** Replaces the photo, or removes it if `photo` is null. It shares the profile's resource, so it is sent after it. */
function savePhoto(id: string, photo: Blob | null) {
  const change = { title: messages.photoChanged, resource: getDogPath(id), path: `${getDogPath(id)}/photo` };
  return photo
    ? saveChange({ ...change, method: "PUT", body: photo, expectedAck: { id } })
    : saveChange({ ...change, method: "DELETE", effect: { type: "update", fields: { photo_hash: undefined } } });
}

/** Adds a dog, or edits `dog`. */
export function DogSheet({ dog, onClose }: { dog?: DogProgress; onClose: () => void }) {
  const [id] = useState(() => dog?.id ?? generateId());
  // Undefined keeps the stored photo, and null removes it.
  const [photo, setPhoto] = useState<Blob | null>();
  const previewUrl = useMemo(() => (photo ? URL.createObjectURL(photo) : undefined), [photo]);
  useEffect(() => () => URL.revokeObjectURL(previewUrl ?? ""), [previewUrl]);
  const photoUrl = photo === undefined && dog ? findPhotoUrl(dog) : previewUrl;

  const choosePhoto = ([file]: File[]) => void (file && resizeImage(file).then(setPhoto, showError));
  const saveDog = async ({ name = "", goal }: Record<string, string | undefined>) => {
    await saveProfile(id, { name: name.trim(), goal_min: Number(goal) }, !dog);
    if (photo !== undefined) await savePhoto(id, photo);
    onClose();
  };
  const deleteDog = () => {
    onClose();
    return deleteWithUndo(getDogPath(id), undefined, messages.dogDeleted);
  };
  return (
    <Sheet title={dog ? messages.editDog(dog.name) : messages.addDog} onClose={onClose}>
      <Form submitLabel={messages.save} onSubmit={saveDog}>
        <div class="cluster dog-photo">
          <DogAvatar src={photoUrl} />
          <FileButton image onFiles={choosePhoto}>
            {messages.choosePhoto}
          </FileButton>
          {photoUrl && (
            <Button variant="text" icon="trash" label={messages.removePhoto} onClick={() => setPhoto(null)} />
          )}
        </div>
        <Field label={messages.nameLabel}>
          <input
            class="input"
            name="name"
            required
            pattern=".*\S.*"
            maxLength={40}
            autocomplete="off"
            defaultValue={dog?.name}
          />
        </Field>
        <Field label={messages.goalLabel}>
          <input
            class="input"
            name="goal"
            type="number"
            required
            min={0}
            max={1440}
            defaultValue={String(dog?.goal_min ?? defaultGoalMinutes)}
          />
        </Field>
      </Form>
      {dog && (
        <Button variant="danger" icon="trash" onClick={deleteDog}>
          {messages.delete}
        </Button>
      )}
    </Sheet>
  );
}
