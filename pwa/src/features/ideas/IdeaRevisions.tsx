import { saveChange } from "../../data/changes";
import { formatDateTime } from "../../data/format";
import { useQuery } from "../../data/query";
import type { Idea, IdeaRevision } from "../../data/types";
import { Button } from "../../ui/Button";
import { getIdeaPath } from "./idea";
import { messages } from "./messages";

function revertIdea(idea: Idea, { id, text }: IdeaRevision) {
  const resource = getIdeaPath(idea.id);
  return saveChange({
    title: messages.ideaReverted,
    resource,
    method: "POST",
    path: `${resource}/revert`,
    body: { revision: id },
    effect: { type: "update", fields: { text, outline: undefined } },
  });
}

/** The earlier texts of `idea`, newest first. */
export function IdeaRevisions({ idea }: { idea: Idea }) {
  const revisions = useQuery<IdeaRevision[]>(`${getIdeaPath(idea.id)}/revisions`).data ?? [];
  // The original has no revision if the edit is still pending, or was made with version 0.2.0.
  const showsRaw = idea.raw && ![idea, ...revisions].some(({ text }) => text === idea.raw);
  if (revisions.length === 0 && !showsRaw) return null;
  return (
    <details class="original-text muted small">
      <summary>{messages.originalText}</summary>
      <ul class="stack">
        {revisions.map((revision) => (
          <li key={revision.id} class="cluster">
            <span class="grow">
              <span class="revision-text">{revision.text}</span>
              {messages.replacedAt(formatDateTime(revision.replaced_at))}
            </span>
            {revision.text !== idea.text && (
              <Button variant="text" onClick={() => revertIdea(idea, revision)}>
                {messages.restoreRevision}
              </Button>
            )}
          </li>
        ))}
        {showsRaw && <li class="revision-text">{idea.raw}</li>}
      </ul>
    </details>
  );
}
