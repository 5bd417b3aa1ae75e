/** The limit of every wait in the browser tests. It detects a hang, so it must far exceed any delay from CPU load. */
export const waitTimeoutMs = 60_000;
