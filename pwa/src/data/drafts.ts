// Unsubmitted text, kept in localStorage so that neither navigation nor a reload loses it.
import { readStoredValue, writeStoredValue } from "./persistentSignal";

const getStorageKey = (draftKey: string) => `${draftKey}.draft`;

/** Returns the draft stored under `draftKey`, or "". */
export const loadDraft = (draftKey: string) => readStoredValue(getStorageKey(draftKey), "");

export const saveDraft = (draftKey: string, text: string) => writeStoredValue(getStorageKey(draftKey), text);

export const discardDraft = (draftKey: string) => writeStoredValue(getStorageKey(draftKey), undefined);
