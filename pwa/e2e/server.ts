import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { timeZone } from "./timeZone";
import { waitTimeoutMs } from "./timeout";

export interface Server {
  /** The base URL, without a trailing slash. */
  url: string;
  home: string;
  /** Returns the JSON response, and throws on an error status. A `body` other than a Blob is sent as JSON. */
  callApi: <T>(path: string, method?: string, body?: object) => Promise<T>;
  stop: () => Promise<void>;
}

const binaryPath = process.env.LEASH_BIN ?? join(import.meta.dirname, "../../bin/leash");

/** Starts LEASH_BIN (default bin/leash) on loopback, with an empty LEASH_HOME. */
export async function startServer(env: Record<string, string> = {}) {
  const home = await mkdtemp(join(tmpdir(), "leash-e2e-"));
  const defaults = { LEASH_HOME: home, LEASH_MODEL: "none", LEASH_SPEECH_MODEL: "tiny" };
  return startProcess(["serve", "--local"], { ...defaults, ...env }, home);
}

/** Starts `leash demo` on loopback. */
export async function startDemo() {
  const directory = await mkdtemp(join(tmpdir(), "leash-e2e-"));
  return startProcess(["demo"], { TMPDIR: directory }, directory);
}

/** Waits until the process has written its address under `directory`, which stopping it deletes. */
async function startProcess(args: string[], env: Record<string, string>, directory: string): Promise<Server> {
  const child = spawn(binaryPath, [...args, "--listen", "127.0.0.1:0"], {
    env: { ...process.env, TZ: timeZone, ...env },
  });
  let log = "";
  for (const output of [child.stdout, child.stderr]) output.on("data", (text: Buffer) => (log += text.toString()));
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
    await rm(directory, { recursive: true, force: true });
  };

  const checkHealth = async () => {
    const home = join(directory, (await readdir(directory)).find((name) => name.startsWith("leash-demo-")) ?? "");
    const url = new URL(await readFile(join(home, "address"), "utf8")).origin;
    if (!(await fetch(`${url}/healthz`)).ok) throw new Error("GET /healthz returned an error status");
    return { url, home };
  };
  const { url, home } = await vi.waitFor(checkHealth, { timeout: waitTimeoutMs }).catch(async (cause: unknown) => {
    await stop();
    throw new Error(`leash did not start:\n${log}`, { cause });
  });

  const callApi = async <T>(path: string, method = "GET", body?: object) => {
    const requestInit =
      body instanceof Blob
        ? { body }
        : body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
    const response = await fetch(url + path, { method, ...requestInit });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return (response.status === 204 ? undefined : await response.json()) as T;
  };
  return { url, home, callApi, stop };
}
