import { Panel } from "kifu/app/panels/panel.js";
import { hasKind, KINDS } from "kifu/app/state/filter.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { isOfInputMethod } from "kifu/app/widgets/keys.js";
import { say } from "kifu/app/words/catalogue.js";
import { SIDES } from "kifu/app/words/values.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Criteria, Kind } from "kifu/app/state/filter.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { MessageId } from "kifu/app/words/catalogue.js" */

/** @type {Record<Kind, MessageId>} */
const KIND_LABELS = {
  hotspot: "app.filter.hotspots",
  comment: "app.filter.comments",
  name: "app.filter.names",
  position: "app.filter.positions",
  mistake: "app.filter.mistakes",
  good: "app.filter.good-moves",
  markup: "app.filter.markup",
  branch: "app.filter.branches",
};

/** The choices of the position list's filter, each with its count. */
export class Filters extends Panel {
  search = html("input", {
    type: "search",
    placeholder: say("app.filter.search-hint"),
    "aria-label": say("app.filter.search"),
  });
  /** @type {{ button: HTMLElement, tally: HTMLElement, counted: string, isOn: (criteria: Criteria) => boolean }[]} */
  #toggles = [];
  /** @type {string[] | null} The kinds that the game lacks, which take no room. Worked out when first needed. */
  #absent = null;
  #everyKind;
  #clear;

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.role = "group";
    this.ariaLabel = say("app.filter.title");
    this.search.addEventListener("input", () => reader.refine({ text: this.search.value }));
    this.search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || isOfInputMethod(event)) return;
      this.search.blur();
      reader.step(1);
    });
    const kinds = KINDS.map((kind) =>
      this.#toggle(
        say(KIND_LABELS[kind]),
        kind,
        ({ kinds }) => kinds.includes(kind),
        (on, { kinds }) => ({ kinds: on ? [...kinds, kind] : kinds.filter((other) => other !== kind) }),
      ),
    );
    const sides = SIDES.map((side) =>
      this.#toggle(
        say(`app.filter.moves.${side}`),
        side,
        (criteria) => criteria.side === side,
        (on) => ({ side: on ? side : null }),
      ),
    );
    const everywhere = this.#toggle(
      say("app.filter.everywhere"),
      "",
      (criteria) => criteria.everywhere,
      (on) => ({ everywhere: on }),
    );
    this.#everyKind = this.#toggle(
      say("app.filter.every-kind"),
      "",
      (criteria) => criteria.needsEveryKind,
      (on) => ({ needsEveryKind: on }),
    );
    this.#clear = iconButton("close", say("app.filter.clear"), () => reader.refine(null));
    this.append(
      html("div", { class: "search" }, this.search, everywhere, this.#clear),
      ...kinds,
      ...sides,
      this.#everyKind,
    );
  }

  renew() {
    this.#absent = null;
  }

  /**
   * @param {string} label
   * @param {string} counted The name of its count, if it has one.
   * @param {(criteria: Criteria) => boolean} isOn
   * @param {(on: boolean, criteria: Criteria) => Partial<Criteria>} turn
   */
  #toggle(label, counted, isOn, turn) {
    const tally = html("span", { class: "count" });
    const onclick = () => {
      const { criteria } = this.reader.filter;
      this.reader.refine(turn(!isOn(criteria), criteria));
    };
    const button = html("button", { type: "button", class: "chip", onclick }, label, counted && " ", counted && tally);
    this.#toggles.push({ button, tally, counted, isOn });
    return button;
  }

  render() {
    const { game, filter, line } = this.reader;
    update(this.search, { value: filter.criteria.text });
    if (this.hidden) return;
    const { counts } = filter.select(line);
    const { kinds, needsEveryKind } = filter.criteria;
    this.#absent ??= KINDS.filter((kind) => !hasKind(game, kind));
    for (const { button, tally, counted, isOn } of this.#toggles) {
      button.ariaPressed = String(isOn(filter.criteria));
      tally.textContent = String(counts[counted] ?? "");
      button.hidden = this.#absent.includes(counted) && !isOn(filter.criteria);
    }
    this.#everyKind.hidden = kinds.length < 2 && !needsEveryKind;
    this.#clear.ariaDisabled = String(!filter.isOn);
  }
}

customElements.define("kifu-filters", Filters);
