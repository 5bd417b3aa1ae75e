import { useState } from "preact/hooks";
import { updateResource } from "../../data/changes";
import type { Episode } from "../../data/types";
import { getEpisodePath, maxTitleLength } from "../../player/episode";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { TextForm } from "../../ui/TextForm";
import { messages } from "./messages";

export function RenameButton({ episode }: { episode: Episode }) {
  const [isOpen, setOpen] = useState(false);
  const path = getEpisodePath(episode.id);
  const renameEpisode = async (title: string) => {
    await updateResource(path, { title }, messages.episodeRenamed);
    setOpen(false);
  };
  return (
    <>
      <Button variant="text" icon="edit" label={messages.rename} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={messages.rename} onClose={() => setOpen(false)}>
          <TextForm
            label={messages.titleLabel}
            initialValue={episode.title}
            draftKey={path}
            rows={2}
            maxLength={maxTitleLength}
            autofocus
            submitLabel={messages.saveTitle}
            onSubmit={renameEpisode}
          />
        </Sheet>
      )}
    </>
  );
}
