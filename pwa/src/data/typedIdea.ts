import { messages } from "./messages";
import type { OutboxRequest, ResourceChange } from "./stored";
import type { Idea, IdeaTextInput } from "./types";

type TypedIdea = Required<Pick<IdeaTextInput, "id" | "text" | "at">>;

/** Returns the change that shows a typed idea until the server has it. */
export function describeTypedIdea({ id, text, at }: TypedIdea): ResourceChange {
  const value: Idea = {
    id,
    text,
    at,
    raw: text,
    title: "",
    tags: [],
    results: [],
    state: "ready",
    settled: true,
    has_audio: false,
    duration_s: 0,
  };
  return { title: messages.ideaTyped, resource: `/api/ideas/${id}`, effect: { type: "put", value } };
}

/** Converts a typed idea that version 0.2.0 or earlier queued to a change. Returns any other request unchanged. */
export function upgradeRequest(request: OutboxRequest): OutboxRequest {
  if (request.noun !== "typed idea") return request;
  const change = describeTypedIdea(request.body as TypedIdea);
  return { ...request, noun: "change", lane: change.resource, change };
}
