// Installs the Table's service worker, which lib/offline.ts writes, and says how things stand.
import { required } from "./page.ts";

const STATES = {
  saving: "Saving for use offline…",
  ready: "Ready offline. To keep it on a phone, choose “Install” or “Add to Home Screen” in the browser's menu.",
  failed: "This page could not be saved for use offline. Reload to try again.",
  unsupported: "This page will not work offline: that needs an https address, and a browser that allows it.",
};

function showState(state: keyof typeof STATES): void {
  required("#offline-state").textContent = STATES[state];
}

/** Only this page is saved, so every way out of it is switched off while there is no connection. */
function showConnection(): void {
  required("#no-connection").hidden = navigator.onLine;
  for (const exit of document.querySelectorAll<HTMLElement>("a[href]:not([href^='#']), #search")) {
    exit.classList.add("needs-connection");
    exit.inert = !navigator.onLine;
  }
}

/** Other open tabs carry on as they are, and offer the same button. */
function reloadIntoNewVersion({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ type: "SKIP_WAITING" });
}

function followWorkers(registration: ServiceWorkerRegistration): void {
  const ownWorker = registration.active ?? registration.waiting ?? registration.installing;
  const show = (): void => {
    const { installing, waiting, active } = registration;
    if (active) showState("ready");
    else showState(installing || waiting ? "saving" : "failed");
    required("#new-version").hidden = !active || (waiting ?? active) === ownWorker;
  };
  const watch = (): void => {
    for (const worker of [registration.installing, registration.waiting]) worker?.addEventListener("statechange", show);
    show();
  };
  watch();
  registration.addEventListener("updatefound", watch);
  required("#new-version button").addEventListener("click", () => reloadIntoNewVersion(registration));

  // An installed app can stay open for weeks. Where the server cannot be reached, the saved version carries on.
  const lookForNewVersion = (): Promise<unknown> => registration.update().catch(() => undefined);
  if (registration.active) lookForNewVersion();
  addEventListener("online", lookForNewVersion);
  document.addEventListener("visibilitychange", () => document.hidden || lookForNewVersion());
}

/** The worker's scope is this folder, so it never answers for the site's other pages. */
async function findRegistration(): Promise<ServiceWorkerRegistration> {
  // Registering again would wait behind any look for a new version, which is slow on a poor connection.
  const known = await navigator.serviceWorker.getRegistration();
  const isOurs = known?.active && known.scope === new URL("./", location.href).href;
  return isOurs ? known : navigator.serviceWorker.register("worker.js");
}

export function startOffline(): void {
  showConnection();
  addEventListener("online", showConnection);
  addEventListener("offline", showConnection);
  if (!navigator.serviceWorker) {
    showState("unsupported");
    return;
  }
  findRegistration().then(followWorkers, () => showState("failed"));
}
