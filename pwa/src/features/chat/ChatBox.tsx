import "./chat.css";
import { useState } from "preact/hooks";
import { getUserMessage } from "../../data/api";
import { discardDraft, loadDraft, saveDraft } from "../../data/drafts";
import { Button } from "../../ui/Button";
import { ErrorAlert } from "../../ui/primitives";
import { maxMessageLength, sendMessage } from "./chat";
import { messages } from "./messages";
import { LastReply } from "./ReplyCard";

/** The key under which version 0.2.0 kept the draft of a typed idea. */
const draftKey = "ideas";

/** One input for ideas, reminders and questions, with the reply to the last message. */
export function ChatBox() {
  const [text, setText] = useState(() => loadDraft(draftKey));
  const [isSending, setSending] = useState(false);
  const [errorMessage, setErrorMessage] = useState<string>();
  const canSend = !isSending && text.trim() !== "";

  const editText = (value: string) => {
    setText(value);
    if (value) saveDraft(draftKey, value);
    else discardDraft(draftKey);
  };
  const handleSubmit = (event: Event) => {
    event.preventDefault();
    if (!canSend) return;
    setSending(true);
    setErrorMessage(undefined);
    sendMessage({ text: text.trim() })
      .then(() => editText(""))
      .catch((error: unknown) => setErrorMessage(getUserMessage(error)))
      .finally(() => setSending(false));
  };

  return (
    <div class="stack">
      <form class="chat-form" onSubmit={handleSubmit}>
        <textarea
          class="input"
          rows={1}
          aria-label={messages.inputLabel}
          placeholder={messages.placeholder}
          enterkeyhint="send"
          maxLength={maxMessageLength}
          readOnly={isSending}
          value={text}
          onInput={(event) => editText(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.shiftKey && !event.isComposing) handleSubmit(event);
          }}
        />
        <Button variant="primary" icon="send" label={messages.send} submit disabled={!canSend} />
      </form>
      <ErrorAlert text={errorMessage} />
      <div class="chat-status" role="status">
        <LastReply />
      </div>
    </div>
  );
}
