// Every word that the app shows or speaks comes from the catalogue in kifu-messages, by its id.

/** @import { Message } from "kifu/backend/data.js" */

/** @typedef {keyof typeof import("kifu-messages/en.json")} MessageId */

/** @typedef {string | { one?: string, other: string }} Entry The forms of a plural are named as in `Intl.PluralRules`. */

/** @typedef {string | number | Message | Argument[]} Argument */

/** @typedef {{ [name: string]: Argument | undefined }} Arguments `count` chooses the form of a plural. */

/** @type {Map<string, Entry>} */
let entries = new Map();
let language = "en";
/** @type {Intl.PluralRules | undefined} Made only when needed, since loading a language's data delays the first board. */
let plurals;
/** @type {Intl.NumberFormat | undefined} */
let numbers;

/**
 * @param {string} tag The language's, such as "en".
 * @param {Record<string, Entry>} catalogue
 */
export function useCatalogue(tag, catalogue) {
  language = tag;
  entries = new Map(Object.entries(catalogue));
  plurals = undefined;
  numbers = undefined;
}

/** The tag of the catalogue that is in use. */
export function currentLanguage() {
  return language;
}

/**
 * @param {MessageId} id
 * @param {Arguments} [args]
 */
export function say(id, args) {
  return wordMessage({ id, args });
}

/**
 * An id or an argument that is missing shows as its name, so that the rest of the page still works.
 * @param {{ id: string, args?: Arguments }} message Such as a backend sends.
 * @returns {string}
 */
export function wordMessage({ id, args = {} }) {
  const entry = entries.get(id);
  if (entry === undefined) {
    console.error(`The catalogue has no message ${id}`);
    return id;
  }
  const template = typeof entry === "string" ? entry : pluralForm(entry, Number(args.count));
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = args[name];
    if (value === undefined) {
      console.error(`The message ${id} was given no ${name}`);
      return placeholder;
    }
    return name === "count" && typeof value === "number" ? numeral(value) : wordArgument(value);
  });
}

/**
 * A count, with its thousands set apart. Other numbers, such as those of moves and lines, are written plainly.
 * @param {number} count
 */
export function numeral(count) {
  if (Number.isInteger(count) && Math.abs(count) < 1000) return String(count);
  numbers ??= new Intl.NumberFormat(language);
  return numbers.format(count);
}

/** @param {Date} moment */
export function dateAndTime(moment) {
  return moment.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Date} moment Its time if it is today, and else its day. */
export function dayOrTime(moment) {
  const isToday = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString(language, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/**
 * @param {{ [form: string]: string | undefined, other: string }} forms
 * @param {number} count
 */
function pluralForm(forms, count) {
  // As in Rust. A language without plurals may still have a word for the first, as for a first dan.
  if (count === 1 && forms.one) return forms.one;
  if (language === "en") return forms.other;
  plurals ??= new Intl.PluralRules(language);
  return forms[plurals.select(count)] ?? forms.other;
}

/**
 * What a backend sends where a record's own text may stand in place of a message.
 * @param {Argument} value
 * @returns {string}
 */
export function wordArgument(value) {
  if (!Array.isArray(value)) return typeof value === "object" ? wordMessage(value) : String(value);
  if (value.length === 0) return "";
  return value.map(wordArgument).reduce((first, second) => say("list.and", { first, second }));
}
