declare const self: ServiceWorkerGlobalScope;

/** The payload of a push message. `path` is the route that a tap opens. */
interface PushPayload {
  title: string;
  body: string;
  path: string;
  tag: string;
}

export function showPushNotification(event: PushEvent) {
  const { title, body, path, tag } = event.data?.json() as PushPayload;
  event.waitUntil(self.registration.showNotification(title, { body, tag, data: path, icon: "/icon-192.png" }));
}

export function handleNotificationClick(event: NotificationEvent) {
  event.notification.close();
  event.waitUntil(openRoute(String(event.notification.data)));
}

/** Reuses an open window. Only its fragment changes, so a walk that it is recording continues. */
async function openRoute(path: string) {
  const [client] = await self.clients.matchAll({ type: "window" });
  if (!client) return self.clients.openWindow(`/#${path}`);
  await client.focus();
  return client.navigate(new URL(`#${path}`, client.url));
}
