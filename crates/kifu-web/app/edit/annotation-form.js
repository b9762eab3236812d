import { changeHotspot, JUDGEMENTS, spelled, toggleJudgement } from "kifu/app/edit/annotating.js";
import { movedCaret } from "kifu/app/edit/revisions.js";
import { askAboutOrphan } from "kifu/app/edit/saving.js";
import { Panel } from "kifu/app/panels/panel.js";
import { withShortcut } from "kifu/app/widgets/icons.js";
import { isOfInputMethod } from "kifu/app/widgets/keys.js";
import { complain, notify, tell } from "kifu/app/widgets/notices.js";
import { flame, swatch } from "kifu/app/widgets/signs.js";
import { say } from "kifu/app/words/catalogue.js";
import { gradeWords, hotspotWords, judgementWords } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { Typed } from "kifu/app/edit/job-queue.js" */
/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Field } from "kifu/backend/data.js" */

/** @type {Field[]} */
const FIELDS = ["name", "comment"];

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
 * Reads "3.5" and "B+3.5" as Black's lead, and "-2" and "W+2" as White's, also with the language's own signs. No text is `null`, and nonsense NaN.
 * @param {string} text
 */
function readValue(text) {
  // An input method types its own dash and full stop, and a number of points comes with its unit.
  const plain = text
    .normalize("NFKC")
    .replace("ー", "-")
    .replace("。", ".")
    .replace(/ |[目집]$/g, "");
  const typed = plain.replace(say("app.sign.black"), "B").replace(say("app.sign.white"), "W");
  const [, sign, digits] = typed.match(/^(b\+?|w\+?|[-−+]?)(\d+[.,]?\d*|[.,]\d+)$/i) ?? [];
  if (digits === undefined) return typed === "" ? null : Number.NaN;
  return Number(digits.replace(",", ".")) * (/^[w−-]/i.test(sign) ? -1 : 1);
}

/** @param {number} value */
function writeValue(value) {
  return value === 0 ? "0" : `${say(value > 0 ? "app.sign.black" : "app.sign.white")}+${Math.abs(value)}`;
}

/** The info box while editing. */
export class AnnotationForm extends Panel {
  #caption = html("p", { class: "subtitle" });
  #position = html(
    "select",
    { "aria-label": say("app.annotation.position") },
    html("option", { value: "" }, say("app.edit.annotation.no-position")),
    ...POSITIONS.map((valuation) => html("option", { value: spelled(valuation) }, gradeWords(valuation))),
  );
  #value = html("input", {
    type: "text",
    "aria-label": say("app.annotation.value"),
    placeholder: say("app.annotation.value"),
    title: say("app.edit.annotation.value-example"),
    autocomplete: "off",
  });
  fields = {
    name: html("input", {
      type: "text",
      class: "name",
      "aria-label": say("app.edit.annotation.name"),
      placeholder: say("app.edit.annotation.name"),
      dir: "auto",
      autocomplete: "off",
    }),
    comment: html("textarea", {
      rows: 1,
      "aria-label": say("app.annotation.comment"),
      placeholder: say("app.annotation.comment"),
      dir: "auto",
    }),
  };
  topLine = html("div", { class: "line top" }, this.#caption, this.fields.name);
  commentLine = html("div", { class: "line text" }, this.fields.comment);
  /** The id of the node that the fields were filled for. The page may be a frame ahead of them. */
  #filled = -1;
  /** What each field had before the next key. */
  #known = { name: "", comment: "" };
  /** Writing to a field would break off an input method. */
  #isComposing = false;
  /** @type {number | undefined} Where this writer has begun to type, if others' words have come into that text. */
  #ownStart;

  /** @param {Session} session */
  constructor(session) {
    super(session.reader);
    this.session = session;
    session.fields = this;
    this.addEventListener("focusin", () => this.reader.isPlaying && this.reader.togglePlaying());
    this.judgements = JUDGEMENTS.map((valuation) =>
      toggle(judgementWords(valuation), valuation.key, swatch(valuation), () => toggleJudgement(session, valuation)),
    );
    this.hotspots = [1, 2].map((level) =>
      toggle(hotspotWords(level), "X", flame(level), () =>
        changeHotspot(session, (held) => (held === level ? 0 : level)),
      ),
    );
    for (const kind of FIELDS) {
      const field = this.fields[kind];
      field.addEventListener("input", () => {
        const base = this.#known[kind];
        this.#known[kind] = field.value;
        session.type(kind, base, field.value, this.#spot).catch(complain);
      });
    }
    this.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    this.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.reader.changed();
    });
    this.#position.addEventListener("change", () => {
      const position = this.#position.value || null;
      session.edit(() => [{ position_valuation: position }], this.#spot).catch(complain);
    });
    this.#value.addEventListener("input", () => {
      const value = readValue(this.#value.value);
      this.#value.ariaInvalid = String(Number.isNaN(value));
      if (Number.isNaN(value)) return this.reader.changed();
      notify("value", null);
      session.typeValue(value, this.#spot).catch(complain);
    });
    this.#value.addEventListener("blur", () => {
      this.#checkValue();
      this.reader.changed();
    });
    this.addEventListener("keydown", (event) => this.#onKey(event));
    // A finger that selects text is not turning a page.
    this.addEventListener("pointerdown", (event) => event.stopPropagation());
    this.append(
      this.topLine,
      html(
        "div",
        { class: "line signs" },
        html("div", { role: "group", "aria-label": say("app.annotation.move") }, ...this.judgements),
        html("div", { role: "group", "aria-label": say("app.annotation.hotspot") }, ...this.hotspots),
        html("div", { class: "assessment" }, this.#position, this.#value),
      ),
      this.commentLine,
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, ctrlKey, metaKey } = event;
    if (isOfInputMethod(event) || !(target instanceof HTMLElement)) return;
    if (target === this.#value && (ctrlKey || metaKey) && key === "s") this.#checkValue();
    if (key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement)) target.blur();
  }

  #checkValue() {
    if (this.hasUnsendable) notify("value", say("app.edit.annotation.bad-value", { text: this.#value.value }), "error");
  }

  get hasUnsendable() {
    return this.isConnected && Number.isNaN(readValue(this.#value.value));
  }

  get #spot() {
    return { ...this.session.spot(), nodeId: this.#filled };
  }

  focused() {
    return FIELDS.find((kind) => this.fields[kind] === document.activeElement);
  }

  refill() {
    this.render();
  }

  /**
   * @param {Typed} typed
   * @param {boolean} isStart
   */
  merge({ field, base, text }, isStart) {
    const caret = this.fields[field].selectionEnd ?? 0;
    if (isStart && text.length > base.length)
      this.#ownStart = Math.max(0, caret - (this.#known[field].length - base.length));
    tell(say(field === "name" ? "app.edit.annotation.name-merged" : "app.edit.annotation.comment-merged"));
  }

  /**
   * @param {Field} field
   * @param {string} text
   */
  orphan(field, text) {
    askAboutOrphan(this.session, field, text);
  }

  render() {
    const { game, node } = this.reader;
    const { move_valuation: judgement, position_valuation: position, value, hotspot } = game.at(node);
    this.#caption.replaceChildren(html("b", {}, game.headline(node)), html("span", {}, game.state(node)));
    for (const [index, button] of this.judgements.entries()) {
      button.ariaPressed = String(spelled(judgement) === spelled(JUDGEMENTS[index]));
      button.ariaDisabled = String(!game.move(node));
    }
    for (const [index, button] of this.hotspots.entries()) button.ariaPressed = String(hotspot === index + 1);
    this.#position.value = spelled(position);

    const isElsewhere = this.#filled !== game.id(node);
    if (isElsewhere && document.activeElement === this.#value) this.#value.blur();
    this.#filled = game.id(node);
    for (const kind of FIELDS) {
      if (isElsewhere || !this.#isComposing || kind !== this.focused())
        this.#fill(kind, this.session.text(kind, node), isElsewhere);
    }
    if (document.activeElement !== this.#value) {
      this.#value.value = value === undefined ? "" : writeValue(value);
      this.#value.ariaInvalid = null;
    }
  }

  /**
   * @param {Field} kind
   * @param {string} text
   * @param {boolean} isElsewhere
   */
  #fill(kind, text, isElsewhere) {
    const field = this.fields[kind];
    const before = field.value;
    if (before === text) return;
    const ends = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const [start, end] = ends.map((caret) =>
      isElsewhere ? text.length : movedCaret(before, text, caret, this.#ownStart),
    );
    field.value = text;
    if (isElsewhere && field !== document.activeElement) field.scrollTo(0, 0);
    this.#known[kind] = field.value;
    this.#ownStart = undefined;
    if (field === document.activeElement) field.setSelectionRange(start, end);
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
    { type: "button", class: "icon-button", "aria-label": label, title: withShortcut(label, key), onclick },
    sign,
  );
}

customElements.define("kifu-annotation-form", AnnotationForm);
