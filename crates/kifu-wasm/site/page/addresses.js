// The site's pages besides those of games.

import { tableAddress } from "kifu/app/state/address.js";
import { say } from "kifu/app/words/catalogue.js";

export function wayToLibrary() {
  return { href: "#", label: say("app.site.library.title") };
}

/** Makes the page again from its address, as after a change to the library. */
export function renewPage() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string} folder Or an archive or a file. Without one, the table has all games. */
export async function showTable(folder) {
  const address = tableAddress(folder && String(new URLSearchParams({ folder })));
  if (location.hash === address) renewPage();
  location.hash = address;
}
