// Working without a network, installing, and taking an update.

import { button } from "kifu/app/widgets/buttons.js";
import { say } from "kifu/app/words/catalogue.js";
import { trouble, troubles } from "kifu-wasm/site/page/connection.js";
import { notifyAcrossPages } from "kifu-wasm/site/page/lasting-notice.js";

/** In milliseconds. An installed site may stay open for weeks, and a browser only looks for updates when one is loaded. */
const BETWEEN_LOOKS = 60 * 60 * 1000;

let hasRegistered = false;
/** @type {(Event & { prompt: () => void }) | null} */
let installOffer = null;
const install = button("", () => installOffer?.prompt());

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = /** @type {typeof installOffer} */ (event);
  install.hidden = false;
});
addEventListener("appinstalled", () => {
  installOffer = null;
  install.hidden = true;
});

/** It shows only where the browser offers to install. Safari has that in its own menu. */
export function installButton() {
  return Object.assign(install, { textContent: say("app.site.install"), hidden: !installOffer });
}

/**
 * Nothing reloads by itself. Edits are in the library by the time they show, unless it has trouble, and then the offer waits.
 * @param {() => void} take
 */
function offerUpdate(take) {
  const reload = button(say("app.site.update.reload"), take);
  notifyAcrossPages("update", !trouble && say("app.site.update.ready"), "plain", reload);
}

/** @param {ServiceWorkerRegistration} registration */
function offerWhenReady(registration) {
  const { serviceWorker } = navigator;
  let hasAsked = false;
  let isControlled = serviceWorker.controller !== null;
  const take = () => {
    hasAsked = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  let isTakenElsewhere = false;
  const look = () => isControlled && (registration.waiting || isTakenElsewhere) && offerUpdate(take);
  troubles.addEventListener("change", look);
  const watchInstalling = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watchInstalling);
  serviceWorker.addEventListener("controllerchange", () => {
    if (hasAsked) location.reload();
    isTakenElsewhere = isControlled && !hasAsked;
    isControlled = true;
    look();
  });
  watchInstalling();
  look();
}

/** It downloads the rest of the site, so it is called only once the page has what it needs. */
export async function keepForOffline() {
  if (hasRegistered) return;
  hasRegistered = true;
  // A browser may forbid it, and has none over plain HTTP. The site then needs its host for each visit.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  offerWhenReady(registration);
  setInterval(() => registration.update().catch(() => {}), BETWEEN_LOOKS);
  if (matchMedia("(display-mode: standalone)").matches) {
    (await navigator.serviceWorker.ready).active?.postMessage("keep everything");
  }
}
