import { html } from "kifu/board/dom.js";

/** It ends at a blank, a quotation mark, or the text and punctuation of East Asia, which has no blanks. */
const ADDRESS = /\b(?:https?:\/\/|www\.)[^\s<>"`“”‘’\p{Cf}\u2e80-\uffff]+/giu;
const MOST_LINKS = 100;

/**
 * The web addresses in a text. Only `http` and `https` count, and none that has a user's name, which can disguise the host.
 * @param {string} text
 * @returns {{ index: number, written: string, href: string }[]}
 */
export function findAddresses(text) {
  const found = [];
  for (const { 0: match, index } of text.matchAll(ADDRESS)) {
    if (found.length >= MOST_LINKS) break;
    const written = withoutPunctuation(match);
    try {
      const url = new URL(/^www\./i.test(written) ? `https://${written}` : written);
      if (!url.username && !url.password && /\w/.test(url.hostname)) found.push({ index, written, href: url.href });
    } catch {
      // It only starts like an address.
    }
  }
  return found;
}

/**
 * Without what belongs to the sentence around it. A bracket stays if the address has opened it.
 * @param {string} match
 */
function withoutPunctuation(match) {
  let unopened = match.split(")").length - match.split("(").length;
  let end = match.length;
  while (".,;:!?']}".includes(match[end - 1]) || (match[end - 1] === ")" && unopened-- > 0)) end--;
  return match.slice(0, end);
}

/**
 * A text with its addresses as links. They pass on nothing of this page, whose own address holds the server's token.
 * @param {string} text
 * @param {(plain: string) => (Node | string)[]} between What becomes of the rest.
 */
export function withLinks(text, between = (plain) => [plain]) {
  const parts = [];
  let done = 0;
  for (const { index, written, href } of findAddresses(text)) {
    parts.push(...between(text.slice(done, index)));
    parts.push(html("a", { href, title: href, target: "_blank", rel: "noopener noreferrer" }, written));
    done = index + written.length;
  }
  return [...parts, ...between(text.slice(done))];
}
