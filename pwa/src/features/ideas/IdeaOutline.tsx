import { formatQuotation } from "../../data/format";
import type { Idea } from "../../data/types";
import { Section } from "../../ui/primitives";
import { messages } from "./messages";
import { TaskList } from "./TaskList";

/** The tasks and thoughts of an idea, each with the words that it is based on. */
export function IdeaOutline({ idea: { tasks = [], outline } }: { idea: Idea }) {
  return (
    <>
      {tasks.length > 0 && (
        <Section title={messages.tasksTitle}>
          <TaskList
            tasks={tasks}
            renderCaption={({ quote }) => outline && <span class="source-quote">{formatQuotation(quote)}</span>}
          />
        </Section>
      )}
      {outline && outline.thoughts.length > 0 && (
        <Section title={messages.thoughtsTitle}>
          <ul class="list">
            {outline.thoughts.map(({ text, quote }, index) => (
              <li key={index}>
                <details class="thought">
                  <summary>{text}</summary>
                  <p class="source-quote">{formatQuotation(quote)}</p>
                </details>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
