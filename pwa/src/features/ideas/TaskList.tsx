import type { ComponentChildren } from "preact";
import { updateResource } from "../../data/changes";
import { capitalize } from "../../data/format";
import type { Task } from "../../data/types";
import { PendingChip } from "../../ui/PendingChip";
import { usePendingValue } from "../../ui/pendingValue";
import { showToast } from "../../ui/toast";
import { messages } from "./messages";

export const tasksPath = "/api/tasks";

async function setTaskDone(task: Task, done: boolean) {
  await updateResource(`${tasksPath}/${task.id}`, { done }, done ? messages.taskDone : messages.taskReopened);
  if (done) showToast(messages.taskDone, { label: messages.undo, run: () => setTaskDone(task, false) });
}

function TaskCheckbox({ task }: { task: Task }) {
  const [isDone, setDone] = usePendingValue(task.done, (done) => setTaskDone(task, done));
  return <input type="checkbox" checked={isDone} onChange={() => setDone(!isDone)} />;
}

interface Props {
  tasks: Task[];
  renderCaption?: (task: Task) => ComponentChildren;
  renderAction?: (task: Task) => ComponentChildren;
}

export function TaskList({ tasks, renderCaption, renderAction }: Props) {
  return (
    <ul class="list">
      {tasks.map((task) => (
        <li key={task.id} class="row">
          <label class="task grow cluster">
            <TaskCheckbox task={task} />
            <span class="grow">
              <span class="task-text">{capitalize(task.text)}</span>
              {renderCaption?.(task)}
            </span>
          </label>
          <PendingChip resource={`${tasksPath}/${task.id}`} />
          {renderAction?.(task)}
        </li>
      ))}
    </ul>
  );
}
