import { useState } from "preact/hooks";
import { getUserMessage, type RequestBody } from "../../data/api";
import { sendMutation } from "../../data/query";
import type { AddEpisodeResult } from "../../data/types";
import { episodesPath } from "../../player/episode";
import { FileButton } from "../../ui/Button";
import { Caption } from "../../ui/lists";
import { Callout, ErrorAlert } from "../../ui/primitives";
import { navigateTo, redirectTo } from "../../ui/router";
import { Sheet } from "../../ui/Sheet";
import { TextForm } from "../../ui/TextForm";
import { showToast } from "../../ui/toast";
import { getEpisodeHref } from "./episode";
import { messages } from "./messages";

/** Adds an episode from a link or a file, and lists the candidates if the server finds several. */
export function AddEpisodeSheet({ sharedText, onClose }: { sharedText?: string; onClose: () => void }) {
  const [ambiguousResult, setAmbiguousResult] = useState<AddEpisodeResult>();
  const [statusText, setStatusText] = useState<string>();
  const [errorMessage, setErrorMessage] = useState<string>();

  const addEpisode = async (path: string, body: RequestBody) => {
    setErrorMessage(undefined);
    const result = await sendMutation<AddEpisodeResult>("POST", path, body);
    if (result.choices.length > 0) {
      setAmbiguousResult(result);
    } else if (result.episode) {
      // A share URL is replaced in the history, so that back navigation does not reopen this sheet.
      (sharedText === undefined ? navigateTo : redirectTo)(getEpisodeHref(result.episode.id, result.position_s));
    } else {
      onClose();
      showToast(result.reply);
    }
  };
  const addWithStatus = (text: string, path: string, body: RequestBody) => {
    setStatusText(text);
    addEpisode(path, body)
      .catch((error: unknown) => setErrorMessage(getUserMessage(error)))
      .finally(() => setStatusText(undefined));
  };
  const uploadFile = ([file]: File[]) => {
    if (!file) return;
    const form = new FormData();
    form.append("file", file);
    addWithStatus(messages.uploading(file.name), `${episodesPath}/upload`, form);
  };

  return (
    <Sheet title={ambiguousResult ? messages.selectEpisode : messages.addEpisode} onClose={onClose}>
      {ambiguousResult ? (
        <>
          <p class="footnote">{ambiguousResult.reply}</p>
          <ul class="list">
            {ambiguousResult.choices.map(({ token, title, detail }) => (
              <li key={token}>
                <button class="row" onClick={() => addWithStatus(messages.adding, episodesPath, { token })}>
                  <Caption title={title}>{detail}</Caption>
                </button>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <>
          <TextForm
            label={messages.linkLabel}
            placeholder={messages.linkPlaceholder}
            initialValue={sharedText}
            autofocus={sharedText === undefined}
            submitLabel={messages.add}
            busyLabel={messages.resolvingLink}
            onSubmit={(text) => addEpisode(episodesPath, { text })}
          />
          <FileButton onFiles={uploadFile}>{messages.uploadFile}</FileButton>
        </>
      )}
      {statusText && (
        <div role="status">
          <Callout icon="cloud-up" tone="listening">
            {statusText}
          </Callout>
        </div>
      )}
      <ErrorAlert text={errorMessage} />
    </Sheet>
  );
}
