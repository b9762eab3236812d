// Who this tab is to the backend, which keeps each tab's edits apart for undo.

import { currentLanguage } from "kifu/app/words/catalogue.js";

const KEY = "kifu-writer";

/** @type {[sign: RegExp, name: string][]} */
const DEVICES = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/CrOS/, "Chromebook"],
  [/Windows/, "Windows"],
  // An iPad says that it is a Mac.
  [/Mac/, navigator.maxTouchPoints > 1 ? "iPad" : "Mac"],
  [/Linux/, "Linux"],
];

/** It stays the same through a reload. A tab that is duplicated inherits the storage, but must be another writer. */
function tabId() {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const id = (navigation?.type === "reload" && sessionStorage.getItem(KEY)) || fresh;
    sessionStorage.setItem(KEY, id);
    return id;
  } catch {
    // A browser may forbid storage.
    return fresh;
  }
}

export const WRITER_ID = tabId();
const device = DEVICES.find(([sign]) => sign.test(navigator.userAgent))?.[1] ?? "";
/** Starting from the time keeps the numbers growing through a reload. */
let latestRequest = Date.now();

/**
 * The writer of one new request.
 * @param {number} seen
 * @returns {import("kifu/backend/data.js").Writer}
 */
export function nextWriter(seen) {
  return { id: WRITER_ID, device, language: currentLanguage(), request: ++latestRequest, seen };
}
