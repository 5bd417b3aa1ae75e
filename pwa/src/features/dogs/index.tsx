import { useState } from "preact/hooks";
import type { DogProgress } from "../../data/types";
import { Button } from "../../ui/Button";
import { EmptyState, QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { LogWalkButton } from "../activity/manual/ManualWalkSheet";
import { useDogs } from "./dog";
import { DogAvatar, findPhotoUrl } from "./DogAvatar";
import { GoalProgress } from "./DogPicker";
import { DogSheet } from "./DogSheet";
import { messages } from "./messages";

export default function DogsScreen() {
  const [editedDog, setEditedDog] = useState<DogProgress | "new">();
  const addButton = (
    <Button variant="primary" icon="plus" onClick={() => setEditedDog("new")}>
      {messages.addDog}
    </Button>
  );
  return (
    <Screen title={messages.title} backHref="#/activity">
      <QueryView query={useDogs()}>
        {(dogs) =>
          dogs.length === 0 ? (
            <EmptyState icon="paw" title={messages.emptyTitle} body={messages.emptyBody} action={addButton} />
          ) : (
            <>
              <ul class="list">
                {dogs.map((dog) => (
                  <DogRow key={dog.id} dog={dog} onEdit={() => setEditedDog(dog)} />
                ))}
              </ul>
              {dogs.length > 1 && <p class="footnote">{messages.unnamedWalksHint}</p>}
              {addButton}
              <LogWalkButton />
            </>
          )
        }
      </QueryView>
      {editedDog && (
        <DogSheet dog={editedDog === "new" ? undefined : editedDog} onClose={() => setEditedDog(undefined)} />
      )}
    </Screen>
  );
}

function DogRow({ dog, onEdit }: { dog: DogProgress; onEdit: () => void }) {
  return (
    <li class="row">
      <DogAvatar src={findPhotoUrl(dog)} />
      <span class="grow">
        <strong class="truncate">{dog.name}</strong>
        <GoalProgress dog={dog} />
      </span>
      <span>
        <Button
          variant="text"
          icon="list"
          label={messages.viewWalks(dog.name)}
          href={`#/activity/walks?dog=${dog.id}`}
        />
        <Button variant="text" icon="edit" label={messages.editDog(dog.name)} onClick={onEdit} />
      </span>
    </li>
  );
}
