import { formatDateTime, capitalize } from "../../../data/format";
import { useQuery } from "../../../data/query";
import type { Reminder } from "../../../data/types";
import { useNow } from "../../../ui/hooks";
import { Callout } from "../../../ui/primitives";
import { messages } from "./messages";
import { completeReminder, findDueOccurrence, remindersPath, unscheduledRemindersPath } from "./reminder";

/** More would push the start button out of the viewport. */
const maxVisibleReminders = 2;

/** Returns the reminders that need a time, then the scheduled ones, earliest first. */
export function useOpenReminders() {
  const unscheduled = useQuery<Reminder[]>(unscheduledRemindersPath).data ?? [];
  const scheduled = useQuery<Reminder[]>(remindersPath).data ?? [];
  const remindersById = new Map([...unscheduled, ...scheduled].map((reminder) => [reminder.id, reminder]));
  return [...remindersById.values()].filter(({ state }) => state === "scheduled" || state === "unscheduled");
}

/** The most recent reminders that are due or need a time. */
export function DueReminders() {
  const now = useNow();
  const reminders = useOpenReminders()
    .filter((reminder) => reminder.state === "unscheduled" || findDueOccurrence(reminder, now))
    .reverse();
  return (
    <>
      {reminders.slice(0, maxVisibleReminders).map((reminder) => {
        const href = `#/ideas/${reminder.id}`;
        const occurrence = findDueOccurrence(reminder, now);
        const action = occurrence
          ? { label: messages.complete, onClick: () => completeReminder(reminder) }
          : { label: messages.setTime, href };
        return (
          <Callout key={reminder.id} icon="bell" action={action}>
            <a class="block-link" href={href}>
              <strong class="line-clamp">{capitalize(reminder.task)}</strong>
              <span class="small">{occurrence ? messages.dueAt(formatDateTime(occurrence)) : messages.question}</span>
            </a>
          </Callout>
        );
      })}
      {reminders.length > maxVisibleReminders && (
        <a class="status-link cluster tone-idea" href="#/ideas?view=todo">
          {messages.moreReminders(reminders.length - maxVisibleReminders)}
        </a>
      )}
    </>
  );
}
