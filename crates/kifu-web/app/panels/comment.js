import { withLinks } from "kifu/app/widgets/links.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

const GO_POINT = /(?<![A-Za-z\d])[A-Za-z]{1,2}\d{1,2}(?![A-Za-z\d]|\.\d)/g;
const GUNGI_SQUARE = /(?<![\d-])[1-9]-[1-9](?:-[1-3])?(?![\d]|-\d)/g;
const MOST_LINKED = 400;

/**
 * A comment, with its links and its coordinates.
 * @param {Reader} reader
 * @param {string} text
 */
export function commentParagraph(reader, text) {
  const paragraph = html("p", { dir: "auto" });
  fill(
    paragraph,
    withLinks(text, (plain) => withCoordinates(reader, plain)),
  );
  return paragraph;
}

/**
 * Pointing at a coordinate lights it on the board.
 * @param {Reader} reader
 * @param {string} text
 */
function withCoordinates(reader, text) {
  const { go } = reader.game;
  const parts = [];
  let done = 0;
  for (const { 0: written, index } of text.matchAll(go ? GO_POINT : GUNGI_SQUARE)) {
    if (parts.length >= 2 * MOST_LINKED) break;
    if (go && !go.named(written)) continue;
    const light = () => reader.pointAt(written);
    const dim = () => reader.pointAt(null);
    // A finger leaves as soon as it has tapped, but the focus stays.
    const onpointerleave = () => span.matches(":focus") || dim();
    /** @type {HTMLElement} */
    const span = html(
      "span",
      { class: "coordinate", tabindex: 0, onpointerenter: light, onfocus: light, onpointerleave, onblur: dim },
      written,
    );
    parts.push(text.slice(done, index), span);
    done = index + written.length;
  }
  return [...parts, text.slice(done)];
}
