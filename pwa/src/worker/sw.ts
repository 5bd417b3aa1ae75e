import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
import { createPartialResponse } from "workbox-range-requests";
import { registerRoute } from "workbox-routing";
import { openDatabase } from "../data/db";
import { handleNotificationClick, showPushNotification } from "./notifications";

declare const self: ServiceWorkerGlobalScope;

type RouteRequest = { url: URL; request: Request };

const isEpisodeMedia = ({ url, request }: RouteRequest) =>
  ["audio", "image"].includes(request.destination) && url.pathname.startsWith("/api/episodes/");

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
clientsClaim();

registerRoute(isEpisodeMedia, serveEpisodeMedia);
registerRoute("/share", handleShare, "POST");

self.addEventListener("push", showPushNotification);
self.addEventListener("notificationclick", handleNotificationClick);

// A new version activates only on this message, which the page does not send during a walk.
self.addEventListener("message", (event) => {
  if ((event.data as { type?: string } | null)?.type === "SKIP_WAITING") void self.skipWaiting();
});

/** Serves downloaded audio and artwork. The Cache API ignores Range headers, so the response is sliced here. */
async function serveEpisodeMedia({ url, request }: RouteRequest) {
  const cached = await caches.match(url.pathname, { cacheName: "episodes" });
  if (!cached) return fetch(request);
  return request.headers.has("Range") ? createPartialResponse(request, cached) : cached;
}

/**
 * Stores shared files, or forwards shared text, and redirects to the matching screen. Any origin can POST here, so
 * nothing is sent to the server until the user confirms.
 */
async function handleShare({ request }: RouteRequest) {
  const form = await request.formData();
  const files = form.getAll("file").filter((file): file is File => file instanceof File && file.size > 0);
  if (files.length > 0) {
    const db = await openDatabase();
    await Promise.all(files.map((file) => db.add("shared", file)));
    return Response.redirect("/#/import", 303);
  }
  // Android may put the link in any of these fields.
  const fields = ["title", "text", "url"].map((name) => form.get(name)).filter((field) => typeof field === "string");
  return Response.redirect(`/#/learn?share=${encodeURIComponent(fields.join("\n").trim())}`, 303);
}
