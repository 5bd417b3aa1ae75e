import { updateResource } from "../../data/changes";
import { formatClock, formatQuotation } from "../../data/format";
import { useQuery } from "../../data/query";
import type { EpisodeDetail, Mark } from "../../data/types";
import { getEpisodePath, maxTitleLength } from "../../player/episode";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { TextForm } from "../../ui/TextForm";
import { showToast } from "../../ui/toast";
import { messages } from "./messages";

async function copyText(text: string) {
  await navigator.clipboard.writeText(text);
  showToast(messages.quoteCopied);
}

async function shareText(data: ShareData) {
  try {
    await navigator.share(data);
  } catch (error) {
    // Closing the share sheet rejects with AbortError.
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

/** Renames a mark, and copies or shares its passage with the source. */
export function MarkSheet({ mark, onClose }: { mark: Mark; onClose: () => void }) {
  const episode = useQuery<EpisodeDetail>(getEpisodePath(mark.episode_id)).data;
  const path = `/api/marks/${mark.id}`;
  const source = messages.quoteSource(
    mark.episode,
    episode?.show,
    formatClock(mark.passage ? mark.start_s : mark.position_s),
  );
  const text = [mark.passage && formatQuotation(mark.passage), source, episode?.url].filter(Boolean).join("\n");
  const renameMark = async (title: string) => {
    await updateResource(path, { title }, messages.markRenamed);
    onClose();
  };
  return (
    <Sheet title={messages.markAt(formatClock(mark.position_s))} onClose={onClose}>
      <blockquote class="card small shared-quote">{text}</blockquote>
      <div class="button-row">
        <Button icon="copy" onClick={() => copyText(text)}>
          {messages.copyQuote}
        </Button>
        {"share" in navigator && (
          <Button icon="send" onClick={() => shareText({ title: mark.title, text })}>
            {messages.shareQuote}
          </Button>
        )}
      </div>
      <TextForm
        label={messages.titleLabel}
        placeholder={messages.titleLabel}
        initialValue={mark.title}
        draftKey={path}
        rows={2}
        maxLength={maxTitleLength}
        submitLabel={messages.saveTitle}
        onSubmit={renameMark}
      />
    </Sheet>
  );
}
