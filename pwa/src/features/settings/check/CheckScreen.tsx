import { useEffect, useState } from "preact/hooks";
import { getUserMessage } from "../../../data/api";
import { Button } from "../../../ui/Button";
import { Callout, IconTile } from "../../../ui/primitives";
import { Screen } from "../../../ui/Screen";
import { checks, type Check, type CheckResult } from "./checks";
import { messages } from "./messages";

async function runCheck(check: Check, stopSignal: AbortSignal): Promise<CheckResult> {
  if (!isSecureContext) return { ok: false, text: messages.insecureContext };
  return check.run(stopSignal).catch((error: unknown) => ({
    ok: false,
    text: messages.unexpectedError(getUserMessage(error)),
  }));
}

/** Tests what a walk needs from the phone, one check at a time. */
export function CheckScreen() {
  const [results, setResults] = useState(new Map<Check, CheckResult>());
  const [runningCheck, setRunningCheck] = useState<Check>();
  const [unmountController] = useState(() => new AbortController());
  useEffect(() => () => unmountController.abort(), []);

  const startCheck = async (check: Check) => {
    setRunningCheck(check);
    setResults(new Map(results).set(check, await runCheck(check, unmountController.signal)));
    setRunningCheck(undefined);
  };
  const nextCheck = checks.find((check) => !results.has(check));
  const passedCount = [...results.values()].filter(({ ok }) => ok).length;

  return (
    <Screen title={messages.title} backHref="#/settings">
      <p class="footnote">{messages.intro}</p>
      <ol class="list">
        {checks.map((check) => (
          <li key={check.labels.title} class="row check-row">
            <CheckStatus check={check} isRunning={check === runningCheck} result={results.get(check)} />
            <Button
              variant={check === nextCheck ? "primary" : undefined}
              disabled={runningCheck !== undefined}
              onClick={() => startCheck(check)}
            >
              <span aria-hidden="true">{messages.run}</span>
              <span class="visually-hidden">{messages.runLabel(check.labels.title)}</span>
            </Button>
          </li>
        ))}
      </ol>
      {!nextCheck && (
        <Callout icon="info" tone={passedCount === checks.length ? "progress" : "idea"}>
          {messages.summary(passedCount, checks.length)}
        </Callout>
      )}
    </Screen>
  );
}

function CheckStatus({ check, isRunning, result }: { check: Check; isRunning: boolean; result?: CheckResult }) {
  const { title, hint, running } = check.labels;
  const outcome = isRunning ? undefined : result;
  const tone = outcome ? (outcome.ok ? "progress" : "danger") : isRunning ? "listening" : "neutral";
  return (
    <>
      <IconTile icon={check.icon} tone={tone} />
      <div class="grow" role="status">
        <p class="cluster wrap">
          <strong>{title}</strong>
          {outcome && <span class={`chip tone-${tone}`}>{outcome.ok ? messages.passed : messages.failed}</span>}
        </p>
        <p class={`small ${isRunning || outcome?.ok === false ? "" : "muted"}`}>
          {isRunning ? running : (outcome?.text ?? hint)}
        </p>
      </div>
    </>
  );
}
