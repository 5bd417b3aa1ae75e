import "./search.css";
import type { AskResponse, Citation } from "../../../data/types";
import { Quote } from "../../../player/Quote";
import { Button } from "../../../ui/Button";
import { formatCredit } from "../../episodes/episode";
import { hitKinds } from "./HitList";
import { messages } from "./messages";
import { PassageQuote } from "./PassageQuote";

export function AnswerCard({ question, answer }: { question: string; answer: AskResponse }) {
  const { reply, summary, made_by } = answer;
  const [first, ...others] = answer.sources;
  return (
    <section class="card stack" aria-label={messages.answerLabel}>
      <h2>{question}</h2>
      {summary ? (
        <p class="answer-text">
          {summary} {made_by && <span class="muted small">{formatCredit(made_by)}.</span>}
        </p>
      ) : (
        <p class="muted">{first ? messages.passagesOnly : reply}</p>
      )}
      {first && <CitationView citation={first} />}
      {others.length > 0 && (
        <details class="more-sources">
          <summary class="muted">{messages.moreSources(others.length)}</summary>
          <div class="stack">
            {others.map((citation, index) => (
              <CitationView key={index} citation={citation} />
            ))}
          </div>
        </details>
      )}
    </section>
  );
}

function CitationView({ citation }: { citation: Citation }) {
  const { kind, quote, source } = citation;
  return (
    <>
      {kind === "transcript" ? (
        <PassageQuote location={citation} text={quote} source={source} />
      ) : (
        <Quote text={quote} source={source} />
      )}
      <Button icon={hitKinds[kind].icon} href={hitKinds[kind].getHref(citation)}>
        {messages.open[kind]}
      </Button>
    </>
  );
}
