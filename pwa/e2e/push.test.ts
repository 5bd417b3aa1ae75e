import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { useTestEnvironment } from "./environment";
import { generateLoopFixes, putWalk } from "./seed";

const createEnvironment = useTestEnvironment();

/** Starts a push service on loopback that counts its messages. */
async function startPushService() {
  const service = { endpoint: "", messageCount: 0 };
  const server = createServer((_, response) => {
    service.messageCount++;
    response.writeHead(201).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  service.endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/send`;
  return service;
}

test("subscribed browser is sent walk summary, and worker shows it", async () => {
  const { server, app } = await createEnvironment();
  const service = await startPushService();
  const keys = {
    auth: randomBytes(16).toString("base64url"),
    p256dh: createECDH("prime256v1").generateKeys().toString("base64url"),
  };
  await app.context.grantPermissions(["notifications"]);
  // Chromium's own subscribe would contact its vendor's push service.
  await app.page.evaluate(
    (json) => void (PushManager.prototype.subscribe = () => Promise.resolve({ toJSON: () => json } as never)),
    { endpoint: service.endpoint, keys },
  );
  await app.navigate("#/settings");
  const pushSwitch = app.page.getByLabel("Notifications on this device");
  await Promise.all([app.page.waitForResponse("**/api/push/subscribe"), pushSwitch.tap()]);
  expect(await pushSwitch.isChecked()).toBe(true);
  await putWalk(server, "pushed-walk", "dog", generateLoopFixes(0, Date.now() - 3_600_000));
  await expect.poll(() => service.messageCount).toBe(1);

  const registrationId = await new Promise<string>((resolve) => {
    app.cdpSession.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [registration] }) => {
      if (registration) resolve(registration.registrationId);
    });
    void app.cdpSession.send("ServiceWorker.enable");
  });
  const payload = { title: "Dog walk", body: "2 km", path: "/walks/pushed-walk", tag: "walk:pushed-walk" };
  await app.cdpSession.send("ServiceWorker.deliverPushMessage", {
    origin: app.url,
    registrationId,
    data: JSON.stringify(payload),
  });
  const listNotifications = () =>
    app.page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => ({ title, body })),
    );
  await expect.poll(listNotifications).toEqual([{ title: "Dog walk", body: "2 km" }]);
});
