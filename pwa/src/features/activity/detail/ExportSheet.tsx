import { downloadFile } from "../../../ui/download";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { getWalkPath } from "./api";
import { messages } from "./messages";

export function ExportSheet({ walkId, onClose }: { walkId: string; onClose: () => void }) {
  const downloadGpx = (query: string) => downloadFile(`${getWalkPath(walkId)}/gpx${query}`).then(onClose);
  return (
    <Sheet title={messages.exportGpx} onClose={onClose}>
      <p class="muted">{messages.exportExplanation}</p>
      <Button variant="primary" onClick={() => downloadGpx("?hide_ends=true")}>
        {messages.exportWithoutEnds}
      </Button>
      <Button onClick={() => downloadGpx("")}>{messages.exportWhole}</Button>
    </Sheet>
  );
}
