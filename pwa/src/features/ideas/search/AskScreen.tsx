import { signal } from "@preact/signals";
import { sendRequest } from "../../../data/api";
import { statusPath, useQuery } from "../../../data/query";
import type { AskResponse, ServerStatus } from "../../../data/types";
import { Callout } from "../../../ui/primitives";
import { Screen } from "../../../ui/Screen";
import { TextForm } from "../../../ui/TextForm";
import { maxQueryLength } from "../idea";
import { AnswerCard } from "./AnswerCard";
import { messages } from "./messages";

const maxExchanges = 5;
/** Covers a cold model load and the answer. */
const answerTimeoutMs = 600_000;
const statusPollDelayMs = 2000;

// Module state, so that the answers survive navigation to a source and back. The newest is first.
const exchanges = signal<{ id: number; question: string; answer: AskResponse }[]>([]);
const isAsking = signal(false);

async function askQuestion(question: string) {
  const last = exchanges.value.find(({ answer }) => answer.quote);
  const previous = last && {
    question: last.question,
    answer: last.answer.summary ?? last.answer.quote,
    episode_id: last.answer.episode_id,
  };
  isAsking.value = true;
  try {
    const answer = await sendRequest<AskResponse>("POST", "/api/ask", { text: question, previous }, answerTimeoutMs);
    const id = (exchanges.value[0]?.id ?? 0) + 1;
    exchanges.value = [{ id, question, answer }, ...exchanges.value].slice(0, maxExchanges);
  } finally {
    isAsking.value = false;
  }
}

export function AskScreen({ initialQuestion }: { initialQuestion: string }) {
  const [latest] = exchanges.value;
  const wasAsked = exchanges.value.some(({ question }) => question === initialQuestion);
  return (
    <Screen title={messages.ask} backHref="#/ideas">
      <p class="footnote">{messages.askHint}</p>
      <TextForm
        key={latest?.id}
        label={messages.questionLabel}
        placeholder={latest ? messages.followUpPlaceholder : messages.questionPlaceholder}
        initialValue={wasAsked ? "" : initialQuestion}
        rows={2}
        maxLength={maxQueryLength}
        submitLabel={messages.ask}
        busyLabel={messages.answering}
        onSubmit={askQuestion}
      />
      <div class="stack" role="log">
        {isAsking.value && <ModelProgress />}
        {exchanges.value.map(({ id, question, answer }) => (
          <AnswerCard key={id} question={question} answer={answer} />
        ))}
      </div>
    </Screen>
  );
}

/** Explains a slow answer while the language model is loading or downloading. */
function ModelProgress() {
  const status = useQuery<ServerStatus>(statusPath, { getPollDelayMs: () => statusPollDelayMs }).data;
  const model = status?.parts.find(({ part, state }) => part === "language model" && state === "working");
  return model ? <Callout icon="refresh">{model.detail}</Callout> : null;
}
