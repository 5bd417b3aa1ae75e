import { signal } from "@preact/signals";
import { sendRequest, UserError } from "./api";
import { messages } from "./messages";

export const isPushSupported = "PushManager" in globalThis && "serviceWorker" in navigator;

/** Whether this browser has a push subscription. Undefined until `refreshPushSubscription` has run. */
export const isPushEnabled = signal<boolean>();

const getPushManager = async () => (await navigator.serviceWorker.ready).pushManager;

/** Subscribes with the server's key. A subscription made with another key, as after a restore, is replaced. */
async function subscribe() {
  const { public_key } = await sendRequest<{ public_key: string }>("GET", "/api/push/key");
  const pushManager = await getPushManager();
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  const subscription = await pushManager.subscribe(options).catch(async (cause: unknown) => {
    const isKeyMismatch = cause instanceof DOMException && cause.name === "InvalidStateError";
    if (!isKeyMismatch) throw new UserError("push subscription failed", messages.pushUnavailable, { cause });
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  await sendRequest("POST", "/api/push/subscribe", subscription.toJSON());
}

/** Sends an existing subscription to the server again, because a browser may replace its endpoint at any time. */
export async function refreshPushSubscription() {
  isPushEnabled.value = isPushSupported && (await (await getPushManager()).getSubscription()) !== null;
  if (isPushEnabled.value) await subscribe();
}

/** Asks for permission and subscribes. Call it from a user gesture. */
export async function enablePush() {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new UserError(`notification permission is ${permission}`, messages.pushDenied);
  await subscribe();
  isPushEnabled.value = true;
}

export async function disablePush() {
  const subscription = await (await getPushManager()).getSubscription();
  await subscription?.unsubscribe();
  isPushEnabled.value = false;
  // If this request fails, the server removes the subscription when the push service next rejects it.
  if (subscription) await sendRequest("POST", "/api/push/unsubscribe", subscription.toJSON()).catch(() => undefined);
}
