import { formatClock } from "../../data/format";
import { positionSeconds } from "../../player/player";
import { Button } from "../../ui/Button";
import { showToast } from "../../ui/toast";
import { markPassage } from "./mark";
import { messages } from "./messages";

async function markAndConfirm() {
  const position = formatClock(positionSeconds.value);
  await markPassage();
  showToast(messages.markSaved(position));
}

/** Marks the playback position, during a walk or outside one. */
export const MarkButton = () => (
  <Button variant="text" icon="flag" label={messages.markPassage} onClick={markAndConfirm} />
);
