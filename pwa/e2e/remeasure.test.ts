import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { saveScreenshot } from "./artifacts";
import { useTestEnvironment } from "./environment";
import { generateLoopFixes, putWalk } from "./seed";

const createEnvironment = useTestEnvironment();

test("older walks keep their distance until the previewed change is accepted", async () => {
  const { server, app } = await createEnvironment(async (server) => {
    await putWalk(server, "older", "dog", generateLoopFixes(0, Date.now() - 7_200_000));
    using database = new DatabaseSync(join(server.home, "leash.db"), { timeout: 10_000 });
    database.exec("UPDATE walks SET method = 2, distance_m = 500");
  });
  const getDistance = async () => (await server.callApi<{ distance_m: number }>("/api/activity")).distance_m;

  await app.navigate("#/activity");
  await app.tapButton("Compare");
  await app.page.getByText(/^0\.\d+ \w+ → /).waitFor();
  await saveScreenshot(app, "remeasure");
  expect(await getDistance()).toBeCloseTo(500);

  await app.tapButton("Use the new figures");
  await app.page.getByText("measured with an older method").waitFor({ state: "detached" });
  expect(await getDistance()).toBeGreaterThan(1000);
});
