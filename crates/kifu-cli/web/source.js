// Where the records come from: the server or, in an exported page, the page itself.

import { html } from "kifu/dom.js";
import { readAddress } from "kifu/model/address.js";

/** @import { Catalog, GameData } from "kifu/data.js" */

/** @param {string} name */
function inlined(name) {
  return document.getElementById(name)?.textContent ?? null;
}

export const isExported = inlined("games") !== null;

/** @param {string} encoding */
function query(encoding) {
  return encoding ? `?${new URLSearchParams({ encoding })}` : "";
}

/**
 * @param {string} path
 * @param {string} encoding
 */
async function load(path, encoding) {
  const absent = new Error("There is no such game.");
  if (isExported) {
    const text = inlined(path);
    if (text === null) throw absent;
    return JSON.parse(text);
  }
  const response = await fetch(path + query(encoding)).catch(() => {
    throw new Error("kifu is no longer running. Start it again, and open the address that it prints.");
  });
  if (!response.ok) throw absent;
  return response.json();
}

/**
 * @param {string} encoding The user's choice, or "".
 * @returns {Promise<Catalog>}
 */
export function loadCatalog(encoding) {
  return load("games", encoding);
}

/**
 * @param {number} index The game's place in the catalog.
 * @param {string} encoding
 * @returns {Promise<GameData>}
 */
export function loadGame(index, encoding) {
  return load(`games/${index}`, encoding);
}

/**
 * Saves the file of a game as a web page or, from such a page, as the original record.
 * @param {number} index
 * @param {string} file
 */
export function download(index, file) {
  if (!isExported) {
    const { encoding } = readAddress();
    return html("a", {
      href: `games/${index}/page${query(encoding)}`,
      download: `${file.replace(/\.[^.]*$/, "")}.html`,
    }).click();
  }
  const original = [...document.querySelectorAll("[data-first-game]")].findLast(
    (script) => Number(script.getAttribute("data-first-game")) <= index,
  );
  const bytes = Uint8Array.from(atob(original?.textContent ?? ""), (byte) => byte.charCodeAt(0));
  html("a", {
    href: URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" })),
    download: file,
  }).click();
}
