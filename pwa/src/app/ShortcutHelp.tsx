import { Sheet } from "../ui/Sheet";
import { messages } from "./messages";
import { areShortcutsEnabled, isShortcutHelpOpen, shortcuts } from "./shortcuts";

const keyLabels: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

export function ShortcutHelp() {
  if (!isShortcutHelpOpen.value) return null;
  return (
    <Sheet title={messages.shortcutsTitle} onClose={() => (isShortcutHelpOpen.value = false)}>
      <ul class="list shortcut-list">
        {shortcuts.map(({ keys, description }) => (
          <li key={description} class="row">
            <span class="grow">{description}</span>
            {keys.map((key) => (
              <kbd key={key}>{keyLabels[key] ?? key}</kbd>
            ))}
          </li>
        ))}
      </ul>
      <label class="cluster footnote">
        <input
          type="checkbox"
          checked={areShortcutsEnabled.value}
          onChange={(event) => (areShortcutsEnabled.value = event.currentTarget.checked)}
        />
        {messages.shortcutsEnabled}
      </label>
    </Sheet>
  );
}
