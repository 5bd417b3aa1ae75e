import { formatDateTime, formatTime } from "../../data/format";
import type { Idea } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { PendingChip } from "../../ui/PendingChip";
import { PlayButton } from "../../ui/PlayButton";
import { getIdeaAudioUrl, getIdeaPath, getIdeaText } from "./idea";
import { messages } from "./messages";
import { formatSchedule } from "./reminders/reminder";

const reminderTones = {
  unscheduled: "tone-danger",
  scheduled: "tone-idea",
  done: "tone-neutral",
  cancelled: "tone-neutral",
};

export function IdeaList({ ideas }: { ideas: Idea[] }) {
  return (
    <ul class="list">
      {ideas.map((idea) => (
        <li key={idea.id} class="row">
          <a class="block-link grow" href={`#/ideas/${idea.id}`}>
            {idea.titled_by && <strong>{idea.title}</strong>}
            <span class={`line-clamp ${idea.text ? "" : "muted"}`}>{getIdeaText(idea)}</span>
            <span class="cluster wrap muted small">
              {formatDateTime(idea.at)}
              <PendingChip resource={getIdeaPath(idea.id)} />
              <IdeaChips idea={idea} />
            </span>
          </a>
          <IdeaPlayButton idea={idea} time={formatDateTime(idea.at)} />
        </li>
      ))}
    </ul>
  );
}

function IdeaChips({ idea: { reminder, tasks = [], results } }: { idea: Idea }) {
  const openTaskCount = tasks.filter(({ done }) => !done).length;
  return (
    <>
      {reminder && (
        <span class={`chip ${reminderTones[reminder.state]}`}>
          <Icon name="bell" size={14} />
          <span class="visually-hidden">{messages.reminderChip}</span>
          {formatSchedule({ ...reminder, repeat: "none" })}
        </span>
      )}
      {openTaskCount > 0 && <span class="chip tone-progress">{messages.taskCount(openTaskCount)}</span>}
      {results.length > 0 && <span class="chip tone-listening">{messages.linkCount(results.length)}</span>}
    </>
  );
}

/** Plays the clip of `idea`, if it has one. `time` identifies it in the accessible name. */
function IdeaPlayButton({ idea, time }: { idea: Idea; time: string }) {
  return idea.has_audio ? <PlayButton src={getIdeaAudioUrl(idea)} labels={messages.ideaAudio(time)} /> : null;
}

export function WalkIdeas({ ideas, zone }: { ideas: Idea[]; zone: string }) {
  return (
    <ul class="list">
      {ideas.map((idea) => (
        <li key={idea.id} class="row">
          <a class="block-link grow" href={`#/ideas/${idea.id}`}>
            <span class={idea.text ? undefined : "muted"}>{getIdeaText(idea)}</span>
            <span class="muted small">{formatTime(idea.at, zone)}</span>
          </a>
          <IdeaPlayButton idea={idea} time={formatTime(idea.at, zone)} />
        </li>
      ))}
    </ul>
  );
}
