import "./episodes.css";
import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../../data/format";
import { sumBy } from "../../data/math";
import type { QueueEntry } from "../../data/types";
import { storageLimitMegabytes } from "../../player/autoDownload";
import { getResumeSeconds } from "../../player/bookmarks";
import { dequeueEpisode, moveEntry, queue, refreshQueue } from "../../player/queue";
import { downloadError, findNextPlayable } from "../../player/queueSync";
import { Button } from "../../ui/Button";
import { EmptyState, ErrorAlert, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { openPlayer } from "./episode";
import { EpisodeRow } from "./EpisodeRow";
import { messages } from "./messages";

const limitOptions = [0, 250, 500, 2048].map((megabytes) => ({
  value: String(megabytes),
  label: megabytes === 0 ? messages.storageOff : messages.storageLimit(megabytes),
}));

/** "3 episodes · 1 h 50 min". */
export const formatQueueSummary = (entries: QueueEntry[]) =>
  messages.queueSummary(
    entries.length,
    formatDuration(sumBy(entries, (entry) => Math.max(0, entry.duration_s - getResumeSeconds(entry)))),
  );

export function QueueScreen() {
  const [isEditing, setEditing] = useState(false);
  useEffect(() => void refreshQueue().catch(console.warn), []);
  const entries = queue.value;
  const firstPlayable = findNextPlayable();
  return (
    <Screen title={messages.queueTitle} backHref="#/learn">
      {entries.length === 0 ? (
        <EmptyState
          icon="list"
          tone="listening"
          title={messages.queueEmptyTitle}
          body={messages.queueEmptyBody}
          action={<Button href="#/learn/shows">{messages.shows}</Button>}
        />
      ) : (
        <>
          <Button
            variant="primary"
            icon="play"
            disabled={!firstPlayable}
            onClick={() => firstPlayable && openPlayer(firstPlayable)}
          >
            {messages.playQueue}
          </Button>
          <Section
            title={formatQueueSummary(entries)}
            action={{
              label: isEditing ? messages.finishEditing : messages.editQueue,
              onClick: () => setEditing(!isEditing),
            }}
          >
            <ol class="list" aria-label={messages.queueTitle}>
              {entries.map((entry, index) => (
                <li key={entry.id}>
                  {isEditing ? (
                    <EntryEditor entry={entry} index={index} isLast={index === entries.length - 1} />
                  ) : (
                    <EpisodeRow episode={entry} />
                  )}
                </li>
              ))}
            </ol>
          </Section>
        </>
      )}
      <Section title={messages.storageTitle}>
        <SegmentedControl
          label={messages.storageTitle}
          options={limitOptions}
          value={String(storageLimitMegabytes.value)}
          onChange={(megabytes) => (storageLimitMegabytes.value = Number(megabytes))}
        />
        <p class="footnote">{messages.storageHint}</p>
        <ErrorAlert text={downloadError.value} />
      </Section>
    </Screen>
  );
}

function EntryEditor({ entry, index, isLast }: { entry: QueueEntry; index: number; isLast: boolean }) {
  const { id, title } = entry;
  return (
    <div class="row queue-editor">
      <strong class="grow line-clamp">{title}</strong>
      <Button
        variant="text"
        icon="back"
        label={messages.moveUp(title)}
        disabled={index === 0}
        onClick={() => moveEntry(entry, index - 1)}
      />
      <Button
        variant="text"
        icon="forward"
        label={messages.moveDown(title)}
        disabled={isLast}
        onClick={() => moveEntry(entry, index + 1)}
      />
      <Button variant="text" icon="close" label={messages.dequeueNamed(title)} onClick={() => dequeueEpisode(id)} />
    </div>
  );
}
