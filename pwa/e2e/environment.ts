import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startProxy } from "./proxy";
import { launchBrowser } from "./browser";
import { AppDriver } from "./driver";
import { startServer, type Server } from "./server";

/** Shares one browser among a file's tests. The returned function creates a server, proxy and app for one test. */
export function useTestEnvironment(microphonePath?: string, timezoneId?: string) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser(microphonePath);
  });
  afterAll(() => browser.close());

  return async (seedServer?: (server: Server) => Promise<unknown>) => {
    const server = await startServer();
    onTestFinished(server.stop);
    await seedServer?.(server);
    const proxy = await startProxy(server.url);
    onTestFinished(proxy.stop);
    const app = await AppDriver.open(browser, proxy.url, { clockLagMinutes: 60, timezoneId });
    onTestFinished(async () => {
      await app.context.close();
      expect(app.pageErrors).toEqual([]);
    });
    return { server, proxy, app };
  };
}
