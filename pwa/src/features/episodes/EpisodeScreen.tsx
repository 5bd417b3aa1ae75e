import "./episodes.css";
import { saveChange } from "../../data/changes";
import { formatClock, joinDetails } from "../../data/format";
import { useQuery } from "../../data/query";
import type { EpisodeDetail, Turn } from "../../data/types";
import { getResumeSeconds } from "../../player/bookmarks";
import { ChapterList } from "../../player/ChapterList";
import { DownloadButton } from "../../player/DownloadButton";
import { deleteDownload, downloadedEpisodes } from "../../player/downloads";
import { findArtworkPath, getEpisodePath, isProcessing, isStopped, type EpisodeInput } from "../../player/episode";
import { closePlayer, currentEpisode } from "../../player/player";
import { dequeueEpisode, enqueueEpisode, isQueued, setPlayed } from "../../player/queue";
import { useEpisodeDetail } from "../../player/useEpisodeDetail";
import { Button } from "../../ui/Button";
import { deleteWithUndo } from "../../ui/deleteWithUndo";
import { ActionButton, Callout, ProgressBar, QueryView, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { getWikiHref } from "../ideas/idea";
import { EpisodeListening } from "../listening/ListeningHistory";
import { navigateToRound, roundPath } from "../review/round";
import { formatCredit, formatLength, formatPublicationDate, formatStage, openPlayer } from "./episode";
import { formatPlayState, PlayProgress } from "./EpisodeRow";
import { messages } from "./messages";
import { RenameButton } from "./RenameButton";
import { getShowHref } from "./show";
import { CollapsedShowNotes } from "./ShowNotes";
import { EpisodeNotes, SummaryCard } from "./summary/EpisodeSummary";
import { TitleBlock } from "./TitleBlock";

interface Props {
  episode: EpisodeDetail;
}

/** `startSeconds` is the playback position requested by the link. */
export function EpisodeScreen({ id, startSeconds }: { id: string; startSeconds?: number }) {
  const query = useEpisodeDetail(id);
  const data = query.data ?? downloadedEpisodes.value.get(id);
  return (
    <Screen title={messages.episodeTitle} backHref="#/learn" actions={data && <RenameButton episode={data} />}>
      <QueryView query={{ ...query, data }}>
        {(episode) => <EpisodeView episode={episode} startSeconds={startSeconds} />}
      </QueryView>
    </Screen>
  );
}

async function deleteEpisode({ id }: EpisodeDetail) {
  if (currentEpisode.value?.id === id) closePlayer();
  await deleteWithUndo(getEpisodePath(id), "#/learn", messages.episodeDeleted);
  await deleteDownload(id);
}

function EpisodeView({ episode, startSeconds }: Props & { startSeconds?: number }) {
  const hasAudio = episode.has_audio || downloadedEpisodes.value.has(episode.id);
  const fromSeconds = startSeconds ?? getResumeSeconds(episode);
  const onSeek = hasAudio ? (seconds: number) => openPlayer(episode, seconds) : undefined;
  // A download made by an earlier release has no show notes.
  const showNotes = (episode as EpisodeInput).show_notes ?? [];
  return (
    <>
      <TitleBlock title={episode.title} artworkPath={findArtworkPath(episode)}>
        {episode.show_id ? (
          <a href={getShowHref(episode.show_id)}>{episode.show}</a>
        ) : (
          <p class="muted">{episode.show}</p>
        )}
        <p class="muted small">
          {joinDetails(
            formatPublicationDate(episode),
            formatLength(episode),
            (episode.played || fromSeconds >= 1) && formatPlayState(episode),
          )}
        </p>
        <PlayProgress episode={episode} />
      </TitleBlock>
      <ProcessingStatus episode={episode} hasAudio={hasAudio} />
      {hasAudio && (
        <Button icon="play" onClick={() => openPlayer(episode, startSeconds)}>
          {fromSeconds >= 1 ? messages.playFrom(formatClock(fromSeconds)) : messages.play}
        </Button>
      )}
      <div class="episode-actions">
        {hasAudio && <DownloadButton id={episode.id} />}
        {episode.audio !== "none" && <QueueButton episode={episode} />}
        <Button icon={episode.played ? "refresh" : "check"} onClick={() => setPlayed(episode.id, !episode.played)}>
          {episode.played ? messages.markUnplayed : messages.markPlayed}
        </Button>
      </div>
      {episode.summary && <SummaryCard summary={episode.summary} />}
      {episode.quiz_ready && <QuizSection episode={episode} />}
      <EpisodeNotes episode={episode} hasAudio={hasAudio} />
      {episode.chapters.length > 0 && (
        <Section title={messages.chaptersTitle}>
          <ChapterList chapters={episode.chapters} onSelect={onSeek} />
        </Section>
      )}
      <EpisodeListening episode={episode} hasAudio={hasAudio} />
      {showNotes.length > 0 && (
        <Section title={messages.showNotesTitle}>
          <div class="card stack">
            <CollapsedShowNotes paragraphs={showNotes} previewLength={400} onSeek={onSeek} />
          </div>
        </Section>
      )}
      <div class="button-row">
        {episode.stage === "ready" && (
          <Button icon="book" href={getWikiHref(`source:${episode.id}`)}>
            {messages.wikiPage}
          </Button>
        )}
        <Button icon="trash" variant="danger" onClick={() => deleteEpisode(episode)}>
          {messages.deleteEpisode}
        </Button>
      </div>
    </>
  );
}

function QueueButton({ episode }: Props) {
  return isQueued(episode.id) ? (
    <Button icon="minus" onClick={() => dequeueEpisode(episode.id)}>
      {messages.dequeue}
    </Button>
  ) : (
    <Button icon="plus" onClick={() => enqueueEpisode(episode)}>
      {messages.enqueue}
    </Button>
  );
}

function ProcessingStatus({ episode, hasAudio }: Props & { hasAudio: boolean }) {
  const resource = getEpisodePath(episode.id);
  const postAction = (action: "retry" | "cancel") =>
    saveChange({ title: messages.actionTitles[action], resource, method: "POST", path: `${resource}/${action}` });
  const retryAction = { label: messages.retry, onClick: () => postAction("retry") };
  if (isStopped(episode)) {
    return (
      <Callout icon="warning" tone={episode.stage === "failed" ? "danger" : "neutral"} action={retryAction}>
        {messages.stoppedNotice(formatStage(episode), episode.problem ?? messages.retryHint)}
      </Callout>
    );
  }
  return (
    <>
      {isProcessing(episode) && (
        <div class="card processing-status">
          <div class="cluster">
            <strong class="grow">{formatStage(episode)}</strong>
            <ActionButton label={messages.cancel} onClick={() => postAction("cancel")} />
          </div>
          <ProgressBar value={episode.progress} label={messages.progressLabel} tone="listening" />
        </div>
      )}
      {episode.audio === "downloadable" && !hasAudio ? (
        <Callout icon="warning" action={retryAction}>
          {episode.problem ?? messages.audioEvicted}
        </Callout>
      ) : (
        episode.problem && <Callout icon="info">{episode.problem}</Callout>
      )}
      {episode.audio === "downloading" && episode.quiz_ready && (
        <Callout icon="download" tone="listening">
          {messages.audioDownloading}
        </Callout>
      )}
    </>
  );
}

function QuizSection({ episode: { id, quiz, made_by } }: Props) {
  const isRoundOpen = useQuery<Turn | null>(roundPath, { cache: false }).data?.episode_id === id;
  const hasAttempts = quiz.attempts.length > 0;
  // An interrupted first round has `questions_left` 0, but the server can still resume it.
  const canPlay = isRoundOpen || !hasAttempts || quiz.questions_left > 0;
  return (
    <Section title={messages.quizTitle}>
      <div class="card stack">
        {hasAttempts && (
          <ol class="cluster wrap" aria-label={messages.attemptsLabel}>
            {quiz.attempts.map(({ score, out_of, retake }, index) => (
              <li key={index} class={`chip ${2 * score >= out_of ? "tone-progress" : "tone-neutral"}`}>
                {retake ? messages.retakeScore(score, out_of) : messages.attemptScore(score, out_of)}
              </li>
            ))}
          </ol>
        )}
        <div class="button-row">
          {canPlay && (
            <Button variant="primary" icon="question" onClick={() => navigateToRound({ episode_id: id })}>
              {isRoundOpen ? messages.resumeQuiz : messages.startQuiz}
            </Button>
          )}
          {hasAttempts && !isRoundOpen && (
            <Button icon="refresh" onClick={() => navigateToRound({ episode_id: id, retake: true })}>
              {messages.retakeQuiz}
            </Button>
          )}
        </div>
        <p class="muted small">
          {joinDetails(
            formatCredit(made_by),
            hasAttempts && quiz.questions_left > 0 && messages.newQuestionCount(quiz.questions_left),
          )}
        </p>
      </div>
    </Section>
  );
}
