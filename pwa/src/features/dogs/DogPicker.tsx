import type { DogProgress } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { DogAvatar, findPhotoUrl } from "./DogAvatar";
import { pickerMessages as messages } from "./pickerMessages";
import { includesDog, toggleDog, type WalkSelection } from "./selection";

interface Props {
  dogs: DogProgress[];
  selection: WalkSelection;
  showsProgress?: boolean;
  onChange: (selection: WalkSelection) => void;
}

/** A checkbox for each dog, which puts it on the walk. */
export function DogPicker({ dogs, selection, showsProgress, onChange }: Props) {
  if (dogs.length === 0) return null;
  return (
    <fieldset class="dog-picker" aria-label={messages.pickerLabel}>
      {dogs.map((dog) => (
        <label key={dog.id} class="card cluster">
          <input
            type="checkbox"
            checked={includesDog(selection, dog.id)}
            onChange={() => onChange(toggleDog(selection, dog.id, dogs))}
          />
          <DogAvatar src={findPhotoUrl(dog)} />
          <span class="check-mark">
            <Icon name="check" size={14} />
          </span>
          <span class="grow">
            <strong class="truncate">{dog.name}</strong>
            {showsProgress && <GoalProgress dog={dog} />}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** Today's minutes, with a bar if the dog has a goal. */
export function GoalProgress({ dog: { outside_s, goal_min } }: { dog: DogProgress }) {
  const minutes = Math.round(outside_s / 60);
  return (
    <span class={`goal-progress ${goal_min > 0 && minutes >= goal_min ? "tone-progress" : "tone-accent"}`}>
      <span class="muted">
        {goal_min > 0 ? messages.minutesOfGoal(minutes, goal_min) : messages.minutesToday(minutes)}
      </span>
      {goal_min > 0 && <i style={{ "--fraction": Math.min(1, minutes / goal_min) }} />}
    </span>
  );
}
