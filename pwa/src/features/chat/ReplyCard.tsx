import { useEffect } from "preact/hooks";
import { hasPendingChange } from "../../data/optimistic";
import { invalidateQueries, useQuery } from "../../data/query";
import type { Reminder } from "../../data/types";
import { Button } from "../../ui/Button";
import { Callout } from "../../ui/primitives";
import { getReminderPath } from "../ideas/reminders/reminder";
import { ReminderCard } from "../ideas/reminders/ReminderCard";
import { dismissReply, getReplyPath, lastMessage, sendMessage, type ChatReply } from "./chat";
import { messages } from "./messages";

const pollDelayMs = 500;
const setTimeAction = "chat:time:";
/** How long after its message a reply is still shown. */
const replyLifetimeMs = 24 * 3600 * 1000;

export function LastReply() {
  const message = lastMessage.value;
  if (message && hasPendingChange(message.resource)) {
    return (
      <Callout icon="send" tone="neutral">
        {messages.waiting}
      </Callout>
    );
  }
  return message && Date.now() - message.at < replyLifetimeMs ? <ReplyCard key={message.id} id={message.id} /> : null;
}

function ReplyCard({ id }: { id: string }) {
  const { data: reply } = useQuery<ChatReply>(getReplyPath(id), {
    cache: false,
    getPollDelayMs: ({ pending }) => (pending ? pollDelayMs : false),
  });
  const isPending = reply?.pending;
  // The job that ends a pending reply may have added or removed an idea.
  useEffect(() => (isPending ? invalidateQueries : undefined), [isPending]);
  // A reply that has been read is not shown on the next visit, when it may no longer be true.
  const isFinal = reply !== undefined && !isPending;
  useEffect(() => (isFinal ? () => dismissReply(id) : undefined), [isFinal]);
  if (!reply || !(reply.text || isPending)) return null;

  const reminderId = reply.intent === "set_reminder" || reply.intent === "move_reminder" ? reply.idea_id : undefined;
  // The reminder's picker replaces the buttons that set a time.
  const buttons = (reply.buttons ?? []).flat().filter(({ data }) => !data.startsWith(setTimeAction));
  return (
    <div class="stack">
      <section class="card chat-reply" aria-label={messages.replyLabel}>
        <p class={reply.text ? undefined : "muted"}>{reply.text || messages.working}</p>
        <Button variant="text" icon="close" label={messages.dismiss} onClick={() => dismissReply(id)} />
        <div class="button-row">
          {buttons.map(({ label, data }) => (
            <Button key={data} onClick={() => sendMessage({ action: data })}>
              {label}
            </Button>
          ))}
          {reply.idea_id && <Button href={`#/ideas/${encodeURIComponent(reply.idea_id)}`}>{messages.openIdea}</Button>}
        </div>
      </section>
      {reminderId && <ReminderControls id={reminderId} />}
    </div>
  );
}

function ReminderControls({ id }: { id: string }) {
  const reminder = useQuery<Reminder>(getReminderPath(id)).data;
  return reminder ? <ReminderCard embedded={reminder} /> : null;
}
