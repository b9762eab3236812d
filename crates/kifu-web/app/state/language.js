// Which language the app speaks: the user's choice, or else the page's, or else the browser's.

import { settings } from "kifu/app/state/settings.js";
import { useCatalogue } from "kifu/app/words/catalogue.js";

/** @import { Entry } from "kifu/app/words/catalogue.js" */

/**
 * @typedef {object} Catalogues
 * @property {string[]} tags Such as "zh-Hans".
 * @property {(tag: string) => Promise<Record<string, Entry>>} load
 * @property {string} [ofPage] The tag that the page's author has asked for.
 */

/** @type {Catalogues} */
let catalogues;

/**
 * Such as "zh Hant" for "zh-TW".
 * @param {string} tag
 */
function languageAndScript(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language} ${script}`;
  } catch {
    // A page's `lang` may be anything.
    return null;
  }
}

/**
 * The first of the wanted languages that there is a catalogue for, or else English.
 * @param {readonly (string | null | undefined)[]} wanted
 * @param {string[]} tags
 */
export function bestLanguage(wanted, tags) {
  for (const wish of wanted) {
    if (!wish) continue;
    const match = tags.includes(wish) ? wish : tags.find((tag) => languageAndScript(tag) === languageAndScript(wish));
    if (match) return match;
  }
  return "en";
}

/** @param {Catalogues} [available] Needed the first time. */
export async function followLanguage(available = catalogues) {
  catalogues = available;
  const chosen = settings.language === "auto" ? null : settings.language;
  const tag = bestLanguage([chosen, catalogues.ofPage, ...navigator.languages], catalogues.tags);
  useCatalogue(tag, await catalogues.load(tag));
  document.documentElement.lang = tag;
}

export function languageTags() {
  return catalogues.tags;
}
