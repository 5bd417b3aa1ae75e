import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ApiError, getUserMessage, sendRequest } from "../../../data/api";
import { openDatabase } from "../../../data/db";
import { sumBy } from "../../../data/math";
import { invalidateQueries } from "../../../data/query";
import type { ImportResult } from "../../../data/types";
import { Button, FileButton } from "../../../ui/Button";
import { Callout, EmptyState, ProgressBar, Section } from "../../../ui/primitives";
import { Screen } from "../../../ui/Screen";
import { showError } from "../../../ui/toast";
import { WalkList } from "../WalkList";
import { messages } from "./messages";

/** The progress of the latest import. It is module state, so that an import outlives its screen. */
const importProgress = signal<{ results: ImportResult[]; doneCount: number; totalCount: number; running: boolean }>();

/** An account export can be gigabytes, which take far longer to upload than other writes. */
const importTimeoutMs = 3 * 3600_000;

async function importFile(file: File): Promise<ImportResult[]> {
  const form = new FormData();
  form.append("file", file);
  try {
    return await sendRequest<ImportResult[]>("POST", "/api/import", form, importTimeoutMs);
  } catch (error) {
    if (error instanceof ApiError && error.kind === "unreachable") throw error;
    return [{ name: file.name, walks: [], duplicates: 0, error: getUserMessage(error) }];
  }
}

/**
 * Uploads each file separately, so that one invalid file does not fail the rest. Throws if the server is unreachable.
 */
export async function importFiles(files: File[]) {
  const results: ImportResult[] = [];
  let doneCount = 0;
  const reportProgress = (running: boolean) =>
    (importProgress.value = { results, doneCount, totalCount: files.length, running });
  try {
    for (const file of files) {
      reportProgress(true);
      results.push(...(await importFile(file)));
      doneCount++;
    }
  } finally {
    reportProgress(false);
    invalidateQueries();
  }
}

const maxListedWalks = 30;

const loadSharedFiles = async () => (await openDatabase()).getAll("shared");

export default function ImportScreen() {
  const [sharedFiles, setSharedFiles] = useState<File[]>([]);
  useEffect(() => {
    loadSharedFiles().then(setSharedFiles, showError);
  }, []);
  const clearSharedFiles = async () => {
    await (await openDatabase()).clear("shared");
    setSharedFiles([]);
  };
  const progress = importProgress.value;

  const picker = (
    <FileButton variant="primary" multiple onFiles={(files) => void importFiles(files).catch(showError)}>
      {messages.chooseFiles}
    </FileButton>
  );
  return (
    <Screen title={messages.title} backHref="#/activity">
      {progress?.running ? (
        <div class="card stack">
          <h2>{messages.importing(progress.doneCount + 1, progress.totalCount)}</h2>
          <ProgressBar value={progress.doneCount / progress.totalCount} label={messages.progressLabel} />
        </div>
      ) : sharedFiles.length > 0 ? (
        <div class="card stack">
          <h2>{messages.sharedTitle}</h2>
          <p class="muted">{sharedFiles.map((file) => file.name).join(", ")}</p>
          <Button variant="primary" onClick={() => importFiles(sharedFiles).then(clearSharedFiles)}>
            {messages.importFiles(sharedFiles.length)}
          </Button>
          <Button onClick={clearSharedFiles}>{messages.discard}</Button>
        </div>
      ) : progress?.results.length ? (
        <>
          <ImportResults results={progress.results} />
          {picker}
        </>
      ) : (
        <EmptyState
          icon="upload"
          tone="progress"
          title={messages.emptyTitle}
          body={messages.emptyBody}
          action={picker}
        />
      )}
    </Screen>
  );
}

function ImportResults({ results }: { results: ImportResult[] }) {
  const walks = results.flatMap((result) => result.walks);
  const duplicateCount = sumBy(results, (result) => result.duplicates);
  return (
    <Section title={messages.walksAdded(walks.length)}>
      <div class="stack">
        {duplicateCount > 0 && (
          <Callout icon="info" tone="neutral">
            {messages.duplicatesSkipped(duplicateCount)}
          </Callout>
        )}
        {results.map(({ name, note, error }, index) => {
          const message = error ?? note;
          return (
            message && (
              <Callout key={index} icon="warning" tone={error ? "danger" : "idea"}>
                {message.includes(name) ? message : `${name}: ${message}`}
              </Callout>
            )
          );
        })}
        {walks.length > 0 && <WalkList walks={walks.slice(0, maxListedWalks)} />}
      </div>
    </Section>
  );
}
