import { useState } from "preact/hooks";
import { getUserMessage } from "../../../data/api";
import type { Reminder } from "../../../data/types";
import { Button } from "../../../ui/Button";
import { ErrorAlert } from "../../../ui/primitives";
import { messages } from "./messages";
import { formatRepeat, moveReminder, repeatNames } from "./reminder";

/** Formats `date` as the value of a datetime-local input. */
const formatInputValue = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, "2027-01-04T09:00".length);

/** Returns the reminder's time if that is in the future, and otherwise 09:00 tomorrow. */
function getInitialTime({ due_at }: Reminder) {
  if (due_at && Date.parse(due_at) > Date.now()) return new Date(due_at);
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1, 9);
}

/** A form that sets the time and recurrence of `reminder`. */
export function ReminderPicker({ reminder, onSaved }: { reminder: Reminder; onSaved?: () => void }) {
  const [time, setTime] = useState(() => formatInputValue(getInitialTime(reminder)));
  const [repeat, setRepeat] = useState(reminder.repeat);
  const [errorMessage, setErrorMessage] = useState<string>();
  const handleSubmit = (event: Event) => {
    event.preventDefault();
    const due = new Date(time);
    if (due.getTime() <= Date.now()) setErrorMessage(messages.pastTime);
    else
      moveReminder(reminder, due, repeat === reminder.repeat ? undefined : repeat).then(onSaved, (error: unknown) =>
        setErrorMessage(getUserMessage(error)),
      );
  };
  return (
    <form class="stack" onSubmit={handleSubmit}>
      <label class="reminder-field">
        {messages.timeLabel}
        <input
          class="input"
          type="datetime-local"
          required
          value={time}
          onInput={(event) => setTime(event.currentTarget.value)}
        />
      </label>
      <label class="reminder-field">
        {messages.repeatLabel}
        <select class="input" value={repeat} onChange={(event) => setRepeat(event.currentTarget.value)}>
          {[...new Set([...repeatNames, reminder.repeat])].map((name) => (
            <option key={name} value={name}>
              {formatRepeat(name) || messages.noRepeat}
            </option>
          ))}
        </select>
      </label>
      <ErrorAlert text={errorMessage} />
      <Button variant="primary" icon="bell" submit>
        {messages.save}
      </Button>
    </form>
  );
}
