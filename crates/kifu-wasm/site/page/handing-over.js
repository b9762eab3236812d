// Getting a file out of the browser.

import { settings } from "kifu/app/state/settings.js";
import { download } from "kifu/app/widgets/download.js";
import { trouble } from "kifu-wasm/site/page/connection.js";

/**
 * A phone or a tablet offers its own ways, such as saving to its files. Anything else downloads it.
 * @param {File} file
 */
export function downloadOrShare(file) {
  const sharing = { files: [file] };
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.(sharing)) return download(file, file.name);
  // A browser refuses if the touch that led here is too long ago.
  navigator.share(sharing).catch((error) => error.name !== "AbortError" && download(file, file.name));
}

/**
 * For a file that has been saved to the library alone. Returns whether the user gets it too.
 * @param {File} file
 */
export function handOver(file) {
  const isWanted = settings.handOver === "on" || trouble !== null;
  if (isWanted) downloadOrShare(file);
  return isWanted;
}
