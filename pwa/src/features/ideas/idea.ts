import type { Idea } from "../../data/types";
import { messages } from "./messages";

export const ideasPath = "/api/ideas";
export const maxIdeaLength = 20_000;
export const maxQueryLength = 500;

export const getIdeaPath = (id: string) => `${ideasPath}/${id}`;
/** Returns the cleaned text of a long note, the text of any other, or a placeholder for its state. */
export const getIdeaText = (idea: Idea) => (idea.outline?.cleaned_text ?? idea.text) || messages.placeholders[idea.state];
export const getIdeaAudioUrl = (idea: Idea) => `${getIdeaPath(idea.id)}/audio`;

export const getIdeaPollDelayMs = (ideas: Idea[]) => ideas.some((idea) => !idea.settled) && 3000;

export const getWikiHref = (pageId: string) => `#/ideas/wiki/${encodeURIComponent(pageId)}`;
export const getSearchHref = (searchText: string) => `#/ideas?q=${encodeURIComponent(searchText)}`;
