import { html } from "kifu/dom.js";
import { changeHotspot, JUDGEMENTS, spelled, toggleJudgement } from "kifu/edit/annotating.js";
import { complain } from "kifu/edit/notices.js";
import { grade, hotspotWords } from "kifu/model/words.js";
import { Panel } from "kifu/ui/panel.js";
import { flame, swatch } from "kifu/ui/signs.js";
import { Variations } from "kifu/ui/variations.js";

/** @import { Field, Session } from "kifu/edit/session.js" */

const POSITIONS = [
  { kind: "good_for_black", emphasis: 2 },
  { kind: "good_for_black", emphasis: 1 },
  { kind: "even", emphasis: 1 },
  { kind: "even", emphasis: 2 },
  { kind: "good_for_white", emphasis: 1 },
  { kind: "good_for_white", emphasis: 2 },
  { kind: "unclear", emphasis: 1 },
  { kind: "unclear", emphasis: 2 },
];

/**
 * Reads "3.5" and "B+3.5" as Black's lead, and "-2" and "W+2" as White's. No text is `null`, and nonsense NaN.
 * @param {string} text
 */
function readValue(text) {
  const typed = text.normalize("NFKC").replaceAll(" ", "");
  const [, sign, digits] = typed.match(/^(b\+?|w\+?|[-−+]?)(\d+[.,]?\d*|[.,]\d+)$/i) ?? [];
  if (digits === undefined) return typed === "" ? null : Number.NaN;
  return Number(digits.replace(",", ".")) * (/^[w−-]/i.test(sign) ? -1 : 1);
}

/** The info box while editing. */
export class AnnotationForm extends Panel {
  #caption = html("p", { class: "subtitle" });
  #position = html(
    "select",
    { "aria-label": "Position valuation" },
    html("option", { value: "" }, "No position valuation"),
    ...POSITIONS.map((valuation) => html("option", { value: spelled(valuation) }, grade(valuation).words)),
  );
  #value = html("input", {
    type: "text",
    "aria-label": "Value",
    placeholder: "Value",
    title: "Such as B+3.5 or W+2",
    autocomplete: "off",
  });
  fields = {
    name: html("input", {
      type: "text",
      class: "name",
      "aria-label": "Name",
      placeholder: "Name",
      dir: "auto",
      autocomplete: "off",
    }),
    comment: html("textarea", { "aria-label": "Comment", placeholder: "Comment", dir: "auto" }),
  };
  /** What the fields were filled for. The page may be a frame ahead of them. */
  #filled = { node: -1, epoch: -1 };

  /** @param {Session} session */
  constructor(session) {
    super(session.reader);
    this.session = session;
    this.judgements = JUDGEMENTS.map((valuation) =>
      toggle(`${grade(valuation).words} move`, valuation.key, swatch(valuation), () =>
        toggleJudgement(session, valuation),
      ),
    );
    this.hotspots = [1, 2].map((level) =>
      toggle(hotspotWords(level), "X", flame(level), () =>
        changeHotspot(session, (held) => (held === level ? 0 : level)),
      ),
    );
    for (const kind of /** @type {Field[]} */ (["name", "comment"])) {
      const field = this.fields[kind];
      field.addEventListener("input", () => session.type(kind, field.value, this.#filled.node).catch(complain));
    }
    this.#position.addEventListener("change", () => {
      const position = this.#position.value || null;
      session.edit(() => [{ position }], this.#filled.node).catch(complain);
    });
    this.#value.addEventListener("input", () => {
      this.#value.ariaInvalid = String(Number.isNaN(readValue(this.#value.value)));
    });
    this.#value.addEventListener("change", () => this.#sendValue());
    this.addEventListener("keydown", (event) => this.#onKey(event));
    // A finger that selects text is not turning a page.
    this.addEventListener("pointerdown", (event) => event.stopPropagation());
    this.append(
      html("div", { class: "line" }, this.fields.name, this.#caption),
      html(
        "div",
        { class: "line signs" },
        html("div", { role: "group", "aria-label": "Move valuation" }, ...this.judgements),
        html("div", { role: "group", "aria-label": "Hotspot" }, ...this.hotspots),
        html("div", { class: "assessment" }, this.#position, this.#value),
      ),
      this.fields.comment,
      new Variations(session.reader),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target, isComposing, keyCode, ctrlKey, metaKey }) {
    // Safari ends a composition before the key that ends it arrives.
    if (isComposing || keyCode === 229 || !(target instanceof HTMLElement)) return;
    if (target === this.#value && (ctrlKey || metaKey) && key === "s") this.#sendValue();
    if (key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement)) target.blur();
  }

  #sendValue() {
    const value = readValue(this.#value.value);
    if (!Number.isNaN(value)) this.session.edit(() => [{ value }], this.#filled.node).catch(complain);
  }

  render() {
    const { game, node } = this.reader;
    const { judgement, position, value, hotspot } = game.at(node);
    this.#caption.replaceChildren(html("b", {}, game.headline(node)), html("span", {}, game.state(node)));
    for (const [index, button] of this.judgements.entries()) {
      button.ariaPressed = String(spelled(judgement) === spelled(JUDGEMENTS[index]));
      button.ariaDisabled = String(!game.move(node));
    }
    for (const [index, button] of this.hotspots.entries()) button.ariaPressed = String(hotspot === index + 1);
    this.#position.value = spelled(position);

    // Writing to the field that is being typed in would move its caret and break off an input method.
    const isElsewhere = this.#filled.node !== node;
    if (isElsewhere && document.activeElement === this.#value) this.#value.blur();
    const isStale = isElsewhere || this.#filled.epoch !== this.session.epoch;
    this.#filled = { node, epoch: this.session.epoch };
    for (const kind of /** @type {Field[]} */ (["name", "comment"])) {
      const [field, text] = [this.fields[kind], this.session.text(kind, node)];
      if (field.value !== text && (isStale || document.activeElement !== field)) field.value = text;
    }
    if (document.activeElement !== this.#value) {
      this.#value.value = value === undefined ? "" : value === 0 ? "0" : `${value > 0 ? "B" : "W"}+${Math.abs(value)}`;
      this.#value.ariaInvalid = null;
    }
  }
}

/**
 * @param {string} label
 * @param {string} key
 * @param {HTMLElement} sign
 * @param {() => void} onclick
 */
function toggle(label, key, sign, onclick) {
  Object.assign(sign, { ariaHidden: "true" }).removeAttribute("title");
  return html(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: `${label} (${key})`, onclick },
    sign,
  );
}

customElements.define("kifu-annotation-form", AnnotationForm);
