// How safe the library is in this browser, and saying so.

import { button } from "kifu/app/widgets/buttons.js";
import { download } from "kifu/app/widgets/download.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { call, trouble, troubles } from "kifu-wasm/site/page/connection.js";
import { notifyAcrossPages } from "kifu-wasm/site/page/lasting-notice.js";

let hasAsked = false;

/** Some browsers ask the user, so it waits until there is something to keep. */
export function askToPersist() {
  if (!hasAsked) persist();
  hasAsked = true;
}

/** Asks the browser not to delete the library by itself, and returns whether it has agreed. */
export async function persist() {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export async function isPersistent() {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export function downloadLibrary() {
  call("packedLibrary", say("app.site.library.unsaved-folder")).then((zip) => download(zip, zip.name), complain);
}

export function tellOfTroubles() {
  troubles.addEventListener("change", () => {
    const words = trouble && say(trouble === "full" ? "app.site.storage.full" : "app.site.storage.unavailable");
    notifyAcrossPages("storage", words, "error", button(say("app.site.library.download"), downloadLibrary));
  });
  addEventListener("beforeunload", (event) => trouble && event.preventDefault());
}
