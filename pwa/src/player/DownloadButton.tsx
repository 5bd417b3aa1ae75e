import { Button } from "../ui/Button";
import { showError, showToast } from "../ui/toast";
import { activeDownloads, deleteDownload, downloadedEpisodes, downloadEpisode } from "./downloads";
import { messages } from "./messages";

/** Starts, cancels or deletes an episode's download. */
export function DownloadButton({ id }: { id: string }) {
  const download = activeDownloads.value[id];
  const startDownload = () => void downloadEpisode(id).catch(showError);
  const removeWithUndo = async () => {
    await deleteDownload(id);
    showToast(messages.downloadDeleted, { label: messages.undo, run: startDownload });
  };
  if (download) {
    return (
      <Button icon="close" onClick={() => download.controller.abort()}>
        <span class="visually-hidden">{messages.cancelDownload}</span>{" "}
        {messages.downloadProgress(Math.floor(100 * download.progress))}
      </Button>
    );
  }
  return downloadedEpisodes.value.has(id) ? (
    <Button icon="close" onClick={removeWithUndo}>
      {messages.deleteDownload}
    </Button>
  ) : (
    <Button icon="download" onClick={startDownload}>
      {messages.startDownload}
    </Button>
  );
}
