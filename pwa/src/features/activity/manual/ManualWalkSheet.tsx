import { useState } from "preact/hooks";
import { getDistanceUnit, getMetersPerUnit } from "../../../data/format";
import type { Walk } from "../../../data/types";
import { Button } from "../../../ui/Button";
import { Field, Form } from "../../../ui/Form";
import { Sheet } from "../../../ui/Sheet";
import { showToast } from "../../../ui/toast";
import { useDogs } from "../../dogs/dog";
import { listDogIds, type WalkSelection } from "../../dogs/selection";
import { WalkKindPicker } from "../../walk/WalkKindPicker";
import { messages } from "./messages";
import { formatLocalTime, saveManualWalk } from "./save";

/** Logs a walk by hand, or edits the hand-logged `walk`. */
export function LogWalkButton({ walk }: { walk?: Walk }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={walk ? "edit" : "plus"} onClick={() => setOpen(true)}>
        {walk ? messages.editWalk : messages.logWalk}
      </Button>
      {isOpen && <ManualWalkSheet walk={walk} onClose={() => setOpen(false)} />}
    </>
  );
}

function ManualWalkSheet({ walk, onClose }: { walk?: Walk; onClose: () => void }) {
  const dogs = useDogs().data ?? [];
  const [chosenSelection, setSelection] = useState<WalkSelection | undefined>(walk);
  const selection = chosenSelection ?? { kind: dogs.length > 0 ? "dog" : "plain" };
  const [initialEnd] = useState(() => formatLocalTime(new Date(walk?.ended_at ?? Date.now())));
  const initialDistance = walk?.distance_m ? String(Number((walk.distance_m / getMetersPerUnit()).toFixed(2))) : "";

  const saveWalk = async ({ minutes, distance, end = "" }: Record<string, string | undefined>) => {
    const fields = {
      kind: selection.kind,
      dog_ids: listDogIds(selection, dogs),
      elapsed_s: 60 * Number(minutes),
      distance_m: Math.round(Number(distance) * getMetersPerUnit()),
      ended_at: new Date(end).toISOString(),
    };
    await saveManualWalk(fields, walk?.id);
    onClose();
    showToast(messages.walkLogged);
  };
  return (
    <Sheet title={walk ? messages.editWalk : messages.logWalk} onClose={onClose}>
      {!walk && <p class="footnote">{messages.explanation}</p>}
      <Form submitLabel={messages.save} onSubmit={saveWalk}>
        <div class="field-pair">
          <Field label={messages.minutesLabel}>
            <input
              class="input"
              name="minutes"
              type="number"
              required
              min={1}
              max={1440}
              autofocus
              defaultValue={walk && String(Math.round(walk.elapsed_s / 60))}
            />
          </Field>
          <Field label={messages.distanceLabel(getDistanceUnit())}>
            <input
              class="input"
              name="distance"
              type="number"
              min={0}
              step="any"
              inputMode="decimal"
              defaultValue={initialDistance}
            />
          </Field>
        </div>
        <Field label={messages.endLabel}>
          <input
            class="input"
            name="end"
            type="datetime-local"
            required
            min="2000-01-02T00:00"
            max={formatLocalTime(new Date())}
            defaultValue={initialEnd}
          />
        </Field>
        <WalkKindPicker selection={selection} onChange={setSelection} />
      </Form>
    </Sheet>
  );
}
