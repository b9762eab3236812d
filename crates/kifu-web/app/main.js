// The entry of the program's page, and of an exported one.

import { showPages } from "kifu/app/pages.js";
import { isTableAddress, wayToTable } from "kifu/app/state/address.js";
import { followLanguage } from "kifu/app/state/language.js";
import { httpBackend } from "kifu/backend/http.js";
import { inPageBackend } from "kifu/backend/in-page.js";

/** In milliseconds. A program that was started with no terminal ends once no tab asks for anything. */
const SIGN_OF_LIFE = 5 * 60_000;

/** @param {string} name */
function meta(name) {
  return document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? undefined;
}

const home = meta("kifu-home") ?? "game";
const backend = inPageBackend(document) ?? httpBackend();
const catalogues = [...document.scripts].filter(({ lang }) => lang);
await followLanguage({
  tags: catalogues.map(({ lang }) => lang),
  load: async (tag) => JSON.parse(catalogues.find(({ lang }) => lang === tag)?.text ?? "{}"),
  ofPage: meta("kifu-language"),
});

async function homePage() {
  if (home === "table") return (await import("kifu/app/collection/table.js")).tablePage(backend);
  return (await import("kifu/app/edit/start.js")).startPage(backend);
}

async function surroundings() {
  if (home === "table") return { neighbours: wayToTable(), canFind: true };
  const { games } = await backend.catalog(0);
  return { neighbours: games, canFind: games.length !== 1 };
}

showPages({
  backend,
  page: (hash) => (home !== "game" && (hash.length <= 1 || isTableAddress(hash)) ? homePage() : null),
  surroundings,
  opening: meta("kifu-opening"),
});
if (!backend.isReadOnly) setInterval(() => backend.shelf().catch(() => {}), SIGN_OF_LIFE);
