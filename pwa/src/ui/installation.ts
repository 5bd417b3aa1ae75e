import { signal } from "@preact/signals";

/** True once the service worker is active, which means that the app is precached. */
export const isInstalled = signal(false);
/** True if the browser has granted persistent storage. */
export const isStoragePersistent = signal(false);
export const isUpdateReady = signal(false);

let registration: ServiceWorkerRegistration | undefined;

/** Registers the service worker, and checks for an update whenever the page becomes visible. */
export async function registerServiceWorker() {
  void navigator.storage.persist().then((granted) => (isStoragePersistent.value = granted));
  void navigator.serviceWorker.ready.then(() => (isInstalled.value = true));
  const registered = (registration = await navigator.serviceWorker.register("/sw.js"));
  const checkForUpdate = () => (isUpdateReady.value = registered.waiting !== null && registered.active !== null);
  const watchInstallingWorker = () => registered.installing?.addEventListener("statechange", checkForUpdate);
  registered.addEventListener("updatefound", watchInstallingWorker);
  watchInstallingWorker();
  checkForUpdate();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registered.update().catch(console.warn);
  });
}

/** Activates the waiting service worker and reloads. It must not be offered during a walk. */
export function applyUpdate() {
  const reloadPage = () => location.reload();
  if (!registration?.waiting) reloadPage();
  navigator.serviceWorker.addEventListener("controllerchange", reloadPage);
  registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
}
