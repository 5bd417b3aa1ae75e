import { useState } from "preact/hooks";
import { saveChange, updateResource } from "../../data/changes";
import { formatClock, formatDateTime, formatDuration, joinDetails } from "../../data/format";
import { useQuery } from "../../data/query";
import type { Idea } from "../../data/types";
import { Button } from "../../ui/Button";
import { deleteWithUndo } from "../../ui/deleteWithUndo";
import { Icon, type IconName } from "../../ui/Icon";
import { PendingChip } from "../../ui/PendingChip";
import { PlayButton } from "../../ui/PlayButton";
import { Callout, QueryView, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { TextForm } from "../../ui/TextForm";
import { showToast } from "../../ui/toast";
import { EpisodeQuote } from "./EpisodeQuote";
import {
  getIdeaAudioUrl,
  getIdeaPath,
  getIdeaPollDelayMs,
  getIdeaText,
  getWikiHref,
  ideasPath,
  maxIdeaLength,
} from "./idea";
import { IdeaOutline } from "./IdeaOutline";
import { IdeaRevisions } from "./IdeaRevisions";
import { messages } from "./messages";
import { ReminderCard } from "./reminders/ReminderCard";
import { RelatedItems } from "./search/RelatedItems";

export function IdeaScreen({ id }: { id: string }) {
  const query = useQuery<Idea>(getIdeaPath(id), { getPollDelayMs: (idea) => getIdeaPollDelayMs([idea]) });
  // Offline fallback for an idea whose own response was never cached.
  const listedIdea = useQuery<Idea[]>(ideasPath).data?.find((idea) => idea.id === id);
  const idea = query.data ?? listedIdea;
  return (
    <Screen title={messages.ideaTitle} backHref="#/ideas" actions={idea && <InboxActions idea={idea} />}>
      <QueryView query={{ ...query, data: idea }}>{(idea) => <IdeaView idea={idea} />}</QueryView>
    </Screen>
  );
}

type Flag = "pinned" | "archived";

async function setFlag(idea: Idea, flag: Flag, value: boolean) {
  const resource = getIdeaPath(idea.id);
  const { result } = messages.flags[flag][value ? "set" : "clear"];
  const body = { [flag]: value };
  await saveChange({
    title: result,
    resource,
    method: "PUT",
    path: `${resource}/${flag}`,
    body,
    effect: { type: "update", fields: body },
  });
  showToast(result, { label: messages.undo, run: () => setFlag(idea, flag, !value) });
}

function InboxActions({ idea }: { idea: Idea }) {
  const renderToggle = (flag: Flag, icon: IconName) => (
    <Button
      variant={idea[flag] ? "primary" : "text"}
      icon={icon}
      label={messages.flags[flag][idea[flag] ? "clear" : "set"].label}
      onClick={() => setFlag(idea, flag, !idea[flag])}
    />
  );
  return (
    <>
      {!idea.archived && renderToggle("pinned", "thumbtack")}
      {renderToggle("archived", "archive")}
    </>
  );
}

function IdeaView({ idea }: { idea: Idea }) {
  const [isEditOpen, setEditOpen] = useState(false);
  const closeSheet = () => setEditOpen(false);
  const saveText = (text: string) =>
    updateResource(
      getIdeaPath(idea.id),
      { text, ...(text !== idea.text && { outline: undefined }) },
      messages.ideaEdited,
    ).then(closeSheet);
  return (
    <>
      <IdeaCard idea={idea} />
      {idea.problem && <Callout icon="warning">{idea.problem}</Callout>}
      {idea.reminder && <ReminderCard key={idea.id} embedded={idea.reminder} />}
      <IdeaOutline idea={idea} />
      {idea.query && <WebResults idea={idea} />}
      {idea.moment?.passage && <EpisodeContext {...idea.moment} />}
      {idea.state === "ready" && <RelatedItems ideaId={idea.id} />}
      <div class="button-row">
        {idea.walk_id && (
          <Button icon="route" href={`#/walks/${idea.walk_id}`}>
            {messages.openWalk}
          </Button>
        )}
        {idea.state === "ready" && (
          <Button icon="book" href={getWikiHref(`idea:${idea.id}`)}>
            {messages.wikiPage}
          </Button>
        )}
      </div>
      <div class="action-bar button-row">
        <Button
          variant="danger"
          icon="trash"
          onClick={() => deleteWithUndo(getIdeaPath(idea.id), "#/ideas", messages.ideaDeleted)}
        >
          {messages.delete}
        </Button>
        <Button variant="primary" icon="edit" onClick={() => setEditOpen(true)}>
          {messages.edit}
        </Button>
      </div>
      {isEditOpen && (
        <Sheet title={messages.editTitle} onClose={closeSheet}>
          <TextForm
            label={messages.ideaLabel}
            initialValue={idea.text}
            draftKey={getIdeaPath(idea.id)}
            rows={6}
            maxLength={maxIdeaLength}
            autofocus
            submitLabel={messages.saveChanges}
            onSubmit={saveText}
          >
            {idea.has_audio && <p class="footnote">{messages.correctionHint}</p>}
          </TextForm>
        </Sheet>
      )}
    </>
  );
}

const describeOutlineAuthor = ({ made_by }: NonNullable<Idea["outline"]>) =>
  made_by === "code" ? messages.tidiedByCode : messages.tidiedBy(made_by);

function IdeaCard({ idea }: { idea: Idea }) {
  return (
    <article class="card stack">
      {idea.titled_by && <h2>{idea.title}</h2>}
      <p class={`idea-text ${idea.text ? "" : "muted"}`}>{getIdeaText(idea)}</p>
      {idea.tags.length > 0 && (
        <ul class="cluster wrap" aria-label={messages.tagsLabel}>
          {idea.tags.map((tag) => (
            <li key={tag}>
              <a class="tag-link" href={`#/ideas?tag=${encodeURIComponent(tag)}`}>
                <span class="chip tone-idea">{tag}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <div class="cluster">
        <p class="grow muted small">
          {joinDetails(
            formatDateTime(idea.at),
            idea.duration_s > 0 && formatDuration(idea.duration_s),
            idea.outline ? describeOutlineAuthor(idea.outline) : idea.titled_by && messages.titledBy(idea.titled_by),
          )}
        </p>
        <PendingChip resource={getIdeaPath(idea.id)} />
        {idea.has_audio && <PlayButton src={getIdeaAudioUrl(idea)} labels={messages.recordingAudio} />}
      </div>
      {idea.outline && (
        <details class="original-text muted small">
          <summary>{messages.exactWords}</summary>
          <p class="revision-text">{idea.text}</p>
        </details>
      )}
      <IdeaRevisions idea={idea} />
    </article>
  );
}

// The range of the passage that the server quotes, relative to `start_s`.
const [secondsBefore, secondsAfter] = [30, 5];

function EpisodeContext({ episode_id, episode, start_s, passage }: NonNullable<Idea["moment"]>) {
  const excerpt = { episode_id, start_s: Math.max(0, start_s - secondsBefore), end_s: start_s + secondsAfter };
  return (
    <Section title={messages.episodeContextTitle}>
      <div class="card stack">
        <EpisodeQuote text={passage} source={joinDetails(episode, formatClock(start_s))} excerpt={excerpt} />
      </div>
    </Section>
  );
}

function retrySearch({ id }: Idea) {
  const resource = getIdeaPath(id);
  const effect = { type: "update", fields: { settled: false, search_note: undefined } } as const;
  return saveChange({ title: messages.searchRetried, resource, method: "POST", path: `${resource}/search`, effect });
}

function WebResults({ idea }: { idea: Idea }) {
  // Search results are untrusted, so only HTTP and HTTPS URLs become links.
  const results = idea.results.flatMap((result) => {
    const host = /^https?:\/\/([^/?#]+)/i.exec(result.url)?.[1];
    return host ? { ...result, host } : [];
  });
  const canRetry = idea.settled && idea.results.length === 0;
  return (
    <Section
      title={messages.webResultsTitle}
      action={canRetry ? { label: messages.retrySearch, onClick: () => retrySearch(idea) } : undefined}
    >
      {results.length === 0 ? (
        <p class="footnote">{idea.search_note ?? (idea.settled ? messages.noWebResults : messages.searchingWeb)}</p>
      ) : (
        <ul class="list">
          {results.map(({ title, url, host }) => (
            <li key={url}>
              <a class="row" href={url} target="_blank" rel="noopener noreferrer">
                <span class="grow">
                  <strong class="line-clamp">{title}</strong>
                  <span class="muted small">{host}</span>
                </span>
                <Icon name="link" size={18} />
              </a>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
