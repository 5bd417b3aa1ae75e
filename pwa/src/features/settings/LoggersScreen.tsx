import { useState } from "preact/hooks";
import { sendMutation, useQuery } from "../../data/query";
import type { LoggerSetup } from "../../data/types";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { NavigationRow } from "../../ui/lists";
import { QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { showToast } from "../../ui/toast";
import { messages } from "./messages";

async function resetLoggerUrl() {
  await sendMutation("POST", "/api/loggers/reset");
  showToast(messages.loggerUrlReset);
}

export function LoggersScreen() {
  const query = useQuery<LoggerSetup[]>("/api/loggers");
  const [selectedApp, setSelectedApp] = useState<string>();
  const selectedSetup = query.data?.find(({ app }) => app === selectedApp);
  return (
    <Screen title={messages.loggersTitle} backHref="#/settings">
      <p class="footnote">{messages.loggersHint}</p>
      <QueryView query={query}>
        {(setups) => (
          <>
            <ul class="list">
              {setups.map(({ app }) => (
                <li key={app}>
                  <NavigationRow title={app} onClick={() => setSelectedApp(app)} />
                </li>
              ))}
            </ul>
            <ConfirmButton variant="text" {...messages.resetUrl} onConfirm={resetLoggerUrl} />
          </>
        )}
      </QueryView>
      {selectedSetup && <SetupSheet {...selectedSetup} onClose={() => setSelectedApp(undefined)} />}
    </Screen>
  );
}

function SetupSheet({ app, url, link, steps, qr, onClose }: LoggerSetup & { onClose: () => void }) {
  const copyUrl = async () => {
    await navigator.clipboard.writeText(url);
    showToast(messages.urlCopied);
  };
  return (
    <Sheet title={app} onClose={onClose}>
      <ol class="setup-steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {link && (
        <Button variant="primary" icon="link" href={link}>
          {messages.openLoggerSetup}
        </Button>
      )}
      <Button variant={link ? undefined : "primary"} icon="copy" onClick={copyUrl}>
        {messages.copyUrl}
      </Button>
      <code class="logger-url">{url}</code>
      <img class="qr-code" src={qr} alt={messages.qrCodeAlt(app)} />
      <p class="footnote">{messages.qrCodeHint}</p>
    </Sheet>
  );
}
