import { formatDateTime, capitalize } from "../../../data/format";
import type { Reminder, Task } from "../../../data/types";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/hooks";
import { PendingChip } from "../../../ui/PendingChip";
import { EmptyState, Section } from "../../../ui/primitives";
import { messages as reminderMessages } from "../reminders/messages";
import { completeReminder, findDueOccurrence, formatSchedule, getReminderPath } from "../reminders/reminder";
import { TaskList } from "../TaskList";
import { messages } from "./messages";

export function TodoList({ reminders, tasks }: { reminders: Reminder[]; tasks: Task[] }) {
  const now = useNow();
  if (reminders.length + tasks.length === 0) return <EmptyState icon="check" tone="progress" {...messages.emptyTodo} />;
  return (
    <>
      {reminders.length > 0 && (
        <Section title={messages.remindersTitle}>
          <ul class="list">
            {reminders.map((reminder) => (
              <ReminderRow key={reminder.id} reminder={reminder} occurrence={findDueOccurrence(reminder, now)} />
            ))}
          </ul>
        </Section>
      )}
      {tasks.length > 0 && (
        <Section title={messages.tasksTitle}>
          <TaskList
            tasks={tasks}
            renderAction={({ idea_id, text }) => (
              <Button variant="text" icon="forward" label={messages.openIdeaOfTask(text)} href={`#/ideas/${idea_id}`} />
            )}
          />
        </Section>
      )}
    </>
  );
}

function ReminderRow({ reminder, occurrence }: { reminder: Reminder; occurrence?: string }) {
  const needsAction = occurrence !== undefined || reminder.state === "unscheduled";
  return (
    <li class="row">
      <a class="block-link grow" href={`#/ideas/${reminder.id}`}>
        <span class="line-clamp">{capitalize(reminder.task)}</span>
        <span class={`small ${needsAction ? "text-error" : "muted"}`}>
          {occurrence ? reminderMessages.dueAt(formatDateTime(occurrence)) : formatSchedule(reminder)}
        </span>
      </a>
      <PendingChip resource={getReminderPath(reminder.id)} />
      {occurrence && (
        <Button
          icon="check"
          label={reminderMessages.completeTask(reminder.task)}
          onClick={() => completeReminder(reminder)}
        />
      )}
    </li>
  );
}
