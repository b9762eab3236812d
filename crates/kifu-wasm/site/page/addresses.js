// The site's pages besides those of games.

import { say } from "kifu/app/words/catalogue.js";

export const TABLE = "#games";

export function wayToLibrary() {
  return { href: "#", label: say("app.site.library.title") };
}

export function wayToTable() {
  return { href: TABLE, label: say("app.games.all") };
}

/** Makes the page again from its address, as after a change to the library. */
export function renewPage() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string} filter Such as the name of a folder. */
export async function showTable(filter) {
  const { presetFilter } = await import("kifu/app/collection/table.js");
  presetFilter(filter);
  if (location.hash === TABLE) renewPage();
  location.hash = TABLE;
}
