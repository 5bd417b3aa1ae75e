import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { AppDriver } from "./driver";

/** Writes `name` to LEASH_ARTIFACT_DIR for manual inspection. Does nothing if the variable is unset. */
export async function saveArtifact(name: string, createContent: () => Promise<Buffer>) {
  const directory = process.env.LEASH_ARTIFACT_DIR;
  if (!directory) return;
  await mkdir(directory, { recursive: true });
  await writeFile(join(directory, name), await createContent());
}

export const saveScreenshot = (app: AppDriver, name: string) =>
  saveArtifact(`${name}.png`, () => app.page.screenshot());
