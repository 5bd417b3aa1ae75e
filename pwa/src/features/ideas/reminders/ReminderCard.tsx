import { useState } from "preact/hooks";
import { capitalize } from "../../../data/format";
import { applyChanges, pendingChanges } from "../../../data/optimistic";
import { useQuery } from "../../../data/query";
import type { Reminder } from "../../../data/types";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/hooks";
import { Caption } from "../../../ui/lists";
import { PendingChip } from "../../../ui/PendingChip";
import { IconTile } from "../../../ui/primitives";
import { Sheet } from "../../../ui/Sheet";
import { messages } from "./messages";
import {
  cancelReminder,
  completeReminder,
  findDueOccurrence,
  formatSchedule,
  getReminderPath,
  snoozeReminder,
} from "./reminder";
import { ReminderPicker } from "./ReminderPicker";

const snoozeOptions = [
  { label: messages.snoozeOptions.minutes, minutes: 10 },
  { label: messages.snoozeOptions.hour, minutes: 60 },
  { label: messages.snoozeOptions.day, minutes: 24 * 60 },
];

/** The state and controls of an idea's reminder. `embedded` is the idea's copy, which is shown until the reminder loads. */
export function ReminderCard({ embedded }: { embedded: Reminder }) {
  const path = getReminderPath(embedded.id);
  const reminder = useQuery<Reminder>(path).data ?? applyChanges(path, embedded, pendingChanges.value) ?? embedded;
  const isDue = findDueOccurrence(reminder, useNow()) !== undefined;
  const [isPickerOpen, setPickerOpen] = useState(false);
  const closePicker = () => setPickerOpen(false);
  const cancelButton = (
    <Button variant="text" onClick={() => cancelReminder(reminder).then(closePicker)}>
      {messages.cancel}
    </Button>
  );

  if (reminder.state === "unscheduled") {
    return (
      <section class="card stack" aria-label={messages.title}>
        <div class="cluster reminder-summary">
          <IconTile icon="bell" tone="idea" />
          <Caption title={messages.question}>{messages.unreadableTime}</Caption>
        </div>
        <ReminderPicker reminder={reminder} />
        {cancelButton}
      </section>
    );
  }
  return (
    <section class="card stack" aria-label={messages.title}>
      <div class="cluster reminder-summary">
        <IconTile icon="bell" tone={reminder.state === "scheduled" ? "idea" : "neutral"} />
        <Caption title={formatSchedule(reminder)}>{capitalize(reminder.task)}</Caption>
        <PendingChip resource={path} />
      </div>
      <div class="button-row">
        <Button icon="clock" onClick={() => setPickerOpen(true)}>
          {reminder.state === "scheduled" ? messages.change : messages.setTime}
        </Button>
        {(isDue || (reminder.state === "scheduled" && reminder.repeat === "none")) && (
          <Button icon="check" onClick={() => completeReminder(reminder)}>
            {messages.complete}
          </Button>
        )}
      </div>
      {isDue && (
        <div class="snooze-options cluster wrap" role="group" aria-label={messages.snooze}>
          <span class="grow muted small">{messages.snooze}</span>
          {snoozeOptions.map(({ label, minutes }) => (
            <Button key={minutes} variant="text" onClick={() => snoozeReminder(reminder, minutes)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {isPickerOpen && (
        <Sheet title={messages.pickerTitle} onClose={closePicker}>
          <ReminderPicker reminder={reminder} onSaved={closePicker} />
          {reminder.state === "scheduled" && cancelButton}
        </Sheet>
      )}
    </section>
  );
}
