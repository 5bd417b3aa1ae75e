import { generateId } from "../../data/api";
import { saveChange } from "../../data/changes";
import { createPersistentSignal } from "../../data/persistentSignal";
import { serverReachable } from "../../data/query";
import type { components } from "../../data/schema";
import { describeTypedIdea } from "../../data/typedIdea";
import { messages } from "./messages";

export type ChatReply = components["schemas"]["ConversationReply"];

export const maxMessageLength = 20_000;

/** The last message, whose reply is shown. `resource` is its key in the outbox. Its words are not stored here. */
export const lastMessage = createPersistentSignal<{ id: string; resource: string; at: number } | null>(
  "chat.lastMessage",
  null,
);

export function dismissReply(id: string) {
  if (lastMessage.peek()?.id === id) lastMessage.value = null;
}

export const getReplyPath = (id: string) => `/api/chat/${id}`;

/**
 * Sends text, or the data of a pressed button, through the outbox. While the server is out of reach, text is listed as
 * a pending idea, which is what the server makes of it unless it is a request.
 */
export async function sendMessage(content: { text: string } | { action: string }) {
  const id = generateId();
  const at = new Date();
  const body = { ...content, at: at.toISOString() };
  const isOffline = !serverReachable.value || !navigator.onLine;
  const change =
    isOffline && "text" in body
      ? describeTypedIdea({ id, ...body })
      : { title: messages.outboxTitle, resource: getReplyPath(id) };
  await saveChange({ ...change, method: "PUT", path: getReplyPath(id), body, expectedAck: { id } });
  lastMessage.value = { id, resource: change.resource, at: at.getTime() };
}
