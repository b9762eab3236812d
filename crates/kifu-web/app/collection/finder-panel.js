import { criteriaOf, readFilter } from "kifu/app/collection/filter.js";
import { askForFilter } from "kifu/app/collection/filter-form.js";
import { nextMoveRows } from "kifu/app/collection/next-moves.js";
import { Panel } from "kifu/app/panels/panel.js";
import { addressOf, link } from "kifu/app/state/address.js";
import { settings } from "kifu/app/state/settings.js";
import { turnedLike } from "kifu/app/state/symmetry.js";
import { wordedButton } from "kifu/app/widgets/buttons.js";
import { drawerGrip } from "kifu/app/widgets/drawer.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { VirtualList } from "kifu/app/widgets/virtual-list.js";
import { say } from "kifu/app/words/catalogue.js";
import { dateWords, resultWords } from "kifu/app/words/facts.js";
import { messageOf } from "kifu/app/words/failures.js";
import { pairing } from "kifu/app/words/values.js";
import { fill, html, update } from "kifu/board/dom.js";

/** @import { Lookup } from "kifu/app/collection/lookup.js" */
/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Visit } from "kifu/app/state/address.js" */
/** @import { MessageId } from "kifu/app/words/catalogue.js" */
/** @import { Matches, NextRow, RegionPlace } from "kifu/backend/data.js" */

/** @type {Record<RegionPlace, MessageId>} */
const REGION_HINTS = {
  corner: "app.collection.find.in-corner",
  side: "app.collection.find.on-side",
  anywhere: "app.collection.find.anywhere",
};

/** The games that have the position on the board, and how they went on. */
export class FinderPanel extends Panel {
  #summary = html("h2", { role: "status" });
  #hint = html("p", { class: "aside" });
  #novelty = html("button", { type: "button", class: "row novelty" });
  #moves = html("div", { class: "next-moves", role: "group", "aria-label": say("app.collection.find.next-moves") });
  #list = new VirtualList((index) => this.#row(index));
  /** @type {Matches | null | undefined} */
  #shown;
  #whole;
  #filter;
  #lookup;
  #visit;
  #play;

  /**
   * @param {Pick<Workspace, "backend" | "reader">} page
   * @param {Lookup} lookup
   * @param {Visit} visit
   * @param {{ play: (move: NextRow) => void, chooseRegion: (region: null) => void, close: () => void }} actions
   */
  constructor({ backend, reader }, lookup, visit, { play, chooseRegion, close }) {
    super(reader);
    Object.assign(this, { role: "region", ariaLabel: say("app.games.explorer") });
    this.#lookup = lookup;
    this.#visit = visit;
    this.#play = play;
    const refilter = (/** @type {string} */ games) => {
      visit.games = games;
      lookup.stop();
      reader.changed();
    };
    this.#filter = wordedButton([
      "filter",
      say("app.collection.filter.title"),
      () => askForFilter(backend, visit.games, refilter),
    ]);
    this.#whole = wordedButton(["whole", say("app.collection.find.whole"), () => chooseRegion(null)]);
    this.#novelty.addEventListener("click", () => {
      const { node, shared } = lookup.novelty ?? {};
      reader.goTo(node ?? shared ?? reader.node);
    });
    const closer = iconButton("close", say("app.collection.find.stop"), close);
    this.append(
      drawerGrip(this, close),
      html("div", { class: "heading" }, html("div", {}, this.#summary, this.#hint), this.#whole, this.#filter, closer),
      this.#novelty,
      this.#moves,
      this.#list,
    );
  }

  render() {
    const { latest, failure, region, isCurrent } = this.#lookup;
    const noveltyWords = this.#noveltyWords();
    update(/** @type {HTMLElement} */ (this), { ariaBusy: isCurrent ? null : "true" });
    update(this.#whole, { hidden: !region });
    update(this.#novelty, { hidden: !noveltyWords, textContent: noveltyWords });
    this.#filter.classList.toggle("filtered", this.#visit.games !== "");
    update(this.#summary, { textContent: failure ? messageOf(failure) : this.#summaryWords(latest) });
    update(this.#hint, { textContent: this.#hintWords(latest) });
    if (latest === this.#shown) return;
    this.#shown = latest;

    const hadFocus = this.#moves.contains(document.activeElement);
    fill(this.#moves, nextMoveRows(this.reader.game, latest?.next ?? [], this.#play));
    if (hadFocus) this.#moves.querySelector("button")?.focus({ preventScroll: true });
    const hits = latest?.hits ?? [];
    const { place, number } = this.reader.game.data.entry;
    const current = hits.findIndex(({ entry }) => entry.place === place && entry.number === number);
    this.#list.forget();
    this.#list.show([...hits.keys()], current, latest?.is_partial ? null : Math.max(0, current));
  }

  /** @param {Matches | null} found */
  #summaryWords(found) {
    if (!found) return say("app.collection.find.searching");
    const { count } = found;
    if (found.is_partial) return say("app.collection.find.so-far", { count });
    return say(found.region_place ? "app.collection.find.region" : "app.collection.find.position", { count });
  }

  /** @param {Matches | null} found */
  #hintWords(found) {
    const filter = readFilter(this.#visit.games);
    const criteria = [...criteriaOf(filter).map(({ words }) => words), filter.text];
    const parts = [found?.region_place && say(REGION_HINTS[found.region_place]), ...criteria].filter(Boolean);
    if (parts.length > 0) return parts.join(" · ");
    return this.reader.game.go ? say("app.collection.find.drag-hint") : "";
  }

  #noveltyWords() {
    const { game } = this.reader;
    const { node = null, shared = null } = this.#lookup.novelty ?? {};
    if (node !== null) return say("app.collection.find.novelty", { move: game.headline(node) });
    return shared === null ? "" : say("app.collection.find.no-novelty", { number: game.moveNumber[shared] });
  }

  /** @param {number} index */
  #row(index) {
    const { hits, region_place: regionPlace } = /** @type {Matches} */ (this.#shown);
    const { entry, node, region } = hits[index];
    const address = {
      ...addressOf(entry, node),
      games: this.#visit.games,
      turned: turnedLike(this.reader.turned, hits[index]),
      exploring: { after: [], region: regionPlace && region },
    };
    const details = [
      entry.date && dateWords(entry.date),
      settings.result === "shown" && entry.result && resultWords(entry.result),
      say("app.game.moves", { count: entry.moves }),
      entry.title,
      entry.file.split(/[/\\]/).pop(),
    ];
    return html(
      "a",
      { class: "row two-lines", href: link(address) },
      html("span", { class: "number" }, String(index + 1)),
      html("b", {}, pairing(entry) ?? entry.title ?? entry.file),
      html("small", {}, details.filter(Boolean).join(" · ")),
    );
  }
}

customElements.define("kifu-finder", FinderPanel);
