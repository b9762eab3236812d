// Small boards of problems. Each is loaded and drawn once it comes into sight.

import { goView, gungiView } from "kifu/app/panels/board-views.js";
import { problemOf } from "kifu/app/solve/items.js";
import { readerFor } from "kifu/app/solve/staging.js";
import { icon } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";
import { GoBoard } from "kifu/board/go/board.js";
import { GungiBoard } from "kifu/board/gungi/board.js";

/** @import { GameCache, Item } from "kifu/app/solve/items.js" */
/** @import { Standing } from "kifu/app/solve/progress.js" */

/** @type {Record<Standing, import("kifu/app/words/catalogue.js").MessageId>} */
const STANDING_WORDS = {
  open: "app.solve.standing.open",
  solved: "app.solve.standing.solved",
  missed: "app.solve.standing.missed",
  retried: "app.solve.standing.late",
  learned: "app.solve.standing.late",
};

export class Thumbnails {
  /** @type {WeakMap<Element, Item>} */
  #items = new WeakMap();
  #sight = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const item = this.#items.get(target);
      if (!isIntersecting || !item || !(target instanceof HTMLElement)) continue;
      this.#sight.unobserve(target);
      this.#draw(target, item).catch(() => target.append(icon("warning")));
    }
  });
  #games;

  /** @param {GameCache} games */
  constructor(games) {
    this.#games = games;
  }

  /**
   * A tile's content: the board, and under it the number and how the student stands.
   * @param {Item} item
   * @param {number} number
   * @param {Standing} standing
   */
  tile(item, number, standing, name = "") {
    const picture = html("span", { class: "thumbnail", "aria-hidden": "true" });
    this.#items.set(picture, item);
    this.#sight.observe(picture);
    const words = say(STANDING_WORDS[standing]);
    const mark = html("span", {
      class: `standing-mark is-${standing}`,
      role: "img",
      "aria-label": words,
      title: words,
    });
    if (standing !== "open") mark.append(icon(standing === "missed" ? "close" : "check"));
    return [
      picture,
      html(
        "span",
        { class: "caption" },
        html("b", {}, String(number)),
        html("span", { class: /\d\)?$/.test(name) ? "name numbered" : "name", title: name }, html("bdi", {}, name)),
        mark,
      ),
    ];
  }

  /**
   * @param {HTMLElement} element
   * @param {Item} item
   */
  async #draw(element, item) {
    const { data } = await this.#games.get(item.entry);
    const problem = problemOf(data, item);
    if (!problem) throw new Error(say("app.solve.gone"));
    const reader = readerFor(data, problem);
    const { game, gungi } = reader;
    const bare = { hidesCoordinates: true, numbers: [], badge: undefined };
    if (game.go) new GoBoard(element, () => {}).show({ ...goView(reader, game.go), ...bare, marks: {} });
    else if (gungi)
      new GungiBoard(element, () => {}).show({ ...gungiView(reader, gungi), ...bare, seat: problem.to_play });
  }
}
