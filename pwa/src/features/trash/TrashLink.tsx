import { NavigationRow } from "../../ui/lists";
import { messages } from "./messages";

export const TrashLink = () => (
  <div class="list">
    <NavigationRow icon="trash" tone="neutral" title={messages.title} href="#/trash">
      {messages.linkHint}
    </NavigationRow>
  </div>
);
