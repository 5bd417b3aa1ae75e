import axe from "axe-core";
import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import { vi } from "vitest";
import { installTestHooks } from "./testHooks";
import { interpolatePoints, offsetPoint, origin, type Point } from "./geo";
import { timeZone } from "./timeZone";
import { waitTimeoutMs } from "./timeout";

const walkingMetersPerSecond = 1.4;
const secondsPerFix = 15;

/** Drives the app in an emulated mobile browser context. */
export class AppDriver {
  /** Uncaught errors and CSP violations. */
  readonly pageErrors: string[] = [];
  /** URLs of cross-origin requests, all of which are aborted. */
  readonly crossOriginRequests: string[] = [];
  position: Point = origin;
  page!: Page;
  cdpSession!: CDPSession;

  private constructor(
    readonly context: BrowserContext,
    readonly url: string,
  ) {}

  /** Opens the app and waits for its service worker. `clockLagMinutes` keeps simulated walks in the past. */
  static async open(browser: Browser, url: string, { clockLagMinutes = 0, scale = 1, timezoneId = timeZone } = {}) {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: scale,
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
      timezoneId,
      reducedMotion: "reduce",
      permissions: ["geolocation", "microphone", "screen-wake-lock"],
    });
    context.setDefaultTimeout(waitTimeoutMs);
    const app = new AppDriver(context, url);
    await context.addInitScript(installTestHooks);
    await context.route(
      (requestUrl) => requestUrl.origin !== url,
      (route) => {
        app.crossOriginRequests.push(route.request().url());
        return route.abort();
      },
    );
    await app.openTab();
    await app.waitForText("Ready to go offline");
    await app.advanceClock(-60 * clockLagMinutes);
    return app;
  }

  private async openTab() {
    this.page = await this.context.newPage();
    this.page.on("pageerror", (error) => this.pageErrors.push(error.message));
    this.page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.pageErrors.push(message.text());
    });
    this.cdpSession = await this.context.newCDPSession(this.page);
    await this.page.goto(this.url);
  }

  /** Closes the tab without running unload handlers, and opens a new one. */
  async reopenTab() {
    await this.page.close();
    await this.openTab();
  }

  navigate = (hash: string) => this.page.evaluate((value) => location.assign(value), hash);
  getButton = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  tapButton = (name: string | RegExp) => this.getButton(name).tap();
  waitForText = (text: string | RegExp) => this.page.getByText(text).first().waitFor();
  readStore = <T>(store: string) => this.page.evaluate((name) => window.testHooks.readStore<T>(name), store);
  advanceClock = (seconds: number) =>
    this.page.evaluate((ms) => window.testHooks.shiftClock(ms), Math.round(seconds * 1000));
  setClock = (unixMs: number) => this.page.evaluate((ms) => window.testHooks.shiftClock(ms - Date.now()), unixMs);

  /** Waits until the response to GET `path` is in IndexedDB. */
  waitForCachedResponse = (path: string) =>
    vi.waitUntil(
      async () => (await this.readStore<{ path: string }>("replies")).some((response) => response.path === path),
      waitTimeoutMs,
    );

  /** Holds down the pocket mode button `name` until it is removed from the DOM. */
  async longPress(name: string) {
    await this.getButton(name).focus();
    await this.page.keyboard.down("Enter");
    await this.getButton(name).waitFor({ state: "detached" });
    await this.page.keyboard.up("Enter");
  }

  /** Sets page visibility. Hiding releases wake locks, as mobile browsers do. */
  setHidden = (hidden: boolean) =>
    this.page.evaluate(async (value) => {
      window.testHooks.hidden = value;
      if (value) await Promise.all(window.testHooks.wakeLocks.map((lock) => lock.release()));
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);

  /** Sets the emulated GPS position without waiting for the app. */
  async setPosition(point: Point) {
    const [latitude, longitude] = (this.position = point);
    await this.cdpSession.send("Emulation.setGeolocationOverride", {
      latitude,
      longitude,
      accuracy: 5,
      altitude: 80,
      speed: walkingMetersPerSecond,
    });
  }

  /** Sets the emulated GPS position and waits until the app has stored the fix. */
  async emitFix(point: Point) {
    await this.setPosition(point);
    await vi.waitUntil(
      async () => {
        const lastFix = (await this.readStore<{ lastFix?: { lat: number; lon: number } }>("walk"))[0]?.lastFix;
        return lastFix?.lat === point[0] && lastFix.lon === point[1];
      },
      { timeout: waitTimeoutMs, interval: 5 },
    );
  }

  /** Emits fixes along straight `legs`, in metres east and north, and advances the clock at walking speed. */
  async walk(...legs: [east: number, north: number][]) {
    for (const [east, north] of legs) {
      const seconds = Math.hypot(east, north) / walkingMetersPerSecond;
      const stepCount = Math.ceil(seconds / secondsPerFix);
      for (const point of interpolatePoints(this.position, offsetPoint(this.position, east, north), stepCount)) {
        await this.advanceClock(seconds / stepCount);
        await this.emitFix(point);
      }
    }
  }

  async startWalk(kind: "Podcast" | "Dog" | "Plain" = "Dog") {
    await this.page.getByRole("radio", { name: kind }).check();
    await this.tapButton("Start walk");
    await this.getButton("Pause").waitFor();
    await this.emitFix(this.position);
  }

  async finishWalk() {
    await this.tapButton("Finish");
    await this.tapButton("Finish walk");
    await this.getButton("Start walk").waitFor();
  }

  /** Posts `text` to the share target as Android does: as a file if `fileName` is given. */
  postToShareTarget = (text: string, fileName?: string) =>
    this.page.evaluate(
      ({ text, fileName }) => {
        const form = Object.assign(document.createElement("form"), {
          action: "/share",
          method: "post",
          enctype: "multipart/form-data",
        });
        const input = form.appendChild(document.createElement("input"));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], fileName ?? ""));
        Object.assign(
          input,
          fileName ? { type: "file", name: "file", files: dataTransfer.files } : { name: "text", value: text },
        );
        document.body.appendChild(form).submit();
      },
      { text, fileName },
    );

  /** Suppresses the dataavailable events of the next MediaRecorder. */
  async dropNextRecording() {
    await this.page.evaluate(() => {
      const suppressEvent = (event: Event) => event.stopImmediatePropagation();
      const NativeMediaRecorder = MediaRecorder;
      window.MediaRecorder = class extends NativeMediaRecorder {
        constructor(stream: MediaStream) {
          super(stream);
          this.addEventListener("dataavailable", suppressEvent);
          window.MediaRecorder = NativeMediaRecorder;
        }
      };
    });
  }

  /** Starts a clip and waits until `seconds` of audio are in IndexedDB. */
  async startRecording(seconds: number) {
    await this.tapButton("Record idea");
    await vi.waitUntil(async () => (await this.readStore("chunks")).length >= seconds, {
      timeout: waitTimeoutMs + 1000 * seconds,
    });
  }

  async recordIdea(seconds = 1) {
    await this.startRecording(seconds);
    await this.tapButton("Save idea");
    await this.waitForText("Idea saved.");
  }

  /** Emulates the system's colour scheme, and waits until the app has applied it. */
  async setColorScheme(colorScheme: "light" | "dark") {
    await this.page.emulateMedia({ colorScheme });
    await this.page.locator(`html[data-theme=${colorScheme}]`).waitFor({ state: "attached" });
  }

  /** Returns axe's serious and critical violations for the current screen, in both colour schemes. */
  async findAccessibilityViolations() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const findings: string[] = [];
    for (const colorScheme of ["dark", "light"] as const) {
      await this.setColorScheme(colorScheme);
      const { violations } = await this.page.evaluate(() =>
        (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] }),
      );
      for (const { id, impact, nodes } of violations) {
        if (impact === "serious" || impact === "critical")
          findings.push(...nodes.map((node) => `${colorScheme}: ${id}: ${node.html}`));
      }
    }
    return findings;
  }
}
