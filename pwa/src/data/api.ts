import { messages } from "./messages";
import type { ErrorResponse, HttpMethod } from "./types";

/** An error with a technical `message` for the console and a catalogue sentence, `userMessage`, for the screen. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly userMessage: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Returns the text to display for `error`. An unexpected error has only its technical message. */
export function getUserMessage(error: unknown) {
  if (error instanceof UserError) return error.userMessage;
  return error instanceof Error ? error.message : String(error);
}

/** "unreachable" means that there was no response, or that it was not the server's JSON (a proxy's page, for example). */
export type ErrorKind = ErrorResponse["error"]["kind"] | "unreachable";

/** A failed API request. */
export class ApiError extends UserError {
  constructor(
    readonly kind: ErrorKind,
    message: string,
    userMessage: string,
    options?: ErrorOptions,
  ) {
    super(message, userMessage, options);
  }
}

/** A Blob or FormData is sent unchanged; any other object is encoded as JSON. */
export type RequestBody = Blob | FormData | object;

const readTimeoutMs = 20_000;
// A write may upload a large file over a slow network, or wait for the language model.
const writeTimeoutMs = 300_000;

function encodeBody(body?: RequestBody): RequestInit {
  if (body === undefined || body instanceof Blob || body instanceof FormData) return { body };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

/** Returns the response's JSON, or undefined for status 204. Every failure throws an ApiError. */
export function sendRequest<T>(method: HttpMethod, path: string, body?: RequestBody, timeoutMs?: number) {
  const signal = AbortSignal.timeout(timeoutMs ?? (method === "GET" ? readTimeoutMs : writeTimeoutMs));
  return fetchResponse(path, { method, signal, ...encodeBody(body) }, async (response) =>
    response.status === 204 ? undefined : ((await response.json()) as unknown),
  ) as Promise<T>;
}

/** Returns the attachment at `path`, under the name that the server gives it. Every failure throws an ApiError. */
export const fetchFile = (path: string) =>
  fetchResponse(path, { method: "GET", signal: AbortSignal.timeout(writeTimeoutMs) }, async (response) => {
    const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    if (!name) throw new Error("Content-Disposition has no filename");
    const blob = await response.blob();
    return new File([blob], name, { type: blob.type });
  });

async function fetchResponse<T>(
  path: string,
  init: RequestInit & { method: string },
  decodeBody: (response: Response) => Promise<T>,
) {
  let response: Response;
  let errorBody: Partial<ErrorResponse> | null;
  try {
    response = await fetch(path, init);
    if (response.ok) return await decodeBody(response);
    errorBody = (await response.json()) as typeof errorBody;
  } catch (cause) {
    throw new ApiError("unreachable", `${init.method} ${path}: no valid response`, messages.serverUnreachable, {
      cause,
    });
  }
  const error = errorBody?.error;
  const message = `${init.method} ${path}: status ${response.status}`;
  throw error?.kind && error.message
    ? new ApiError(error.kind, message, error.message)
    : new ApiError("unreachable", message, messages.serverUnreachable);
}

/** Generates a client-side ID, which makes a write idempotent. */
export const generateId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");
