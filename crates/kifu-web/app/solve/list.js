// The dialog with all the problems of a set, and the choices of how to solve them.

import { Thumbnails } from "kifu/app/solve/thumbnails.js";
import { remember, settings } from "kifu/app/state/settings.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { say } from "kifu/app/words/catalogue.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { GameCache } from "kifu/app/solve/items.js" */
/** @import { ProblemSet } from "kifu/app/solve/set.js" */

/**
 * @param {ProblemSet} set
 * @param {GameCache} games
 * @param {{ open(index: number): void, showResult(): void, restage(): void }} solving
 */
export function showList(set, games, solving) {
  const thumbnails = new Thumbnails(games);
  const closing = (/** @type {() => void} */ action) => () => {
    dialog.close();
    action();
  };
  const tiles = set.items.map((item, index) =>
    html(
      "button",
      {
        type: "button",
        class: "tile",
        "aria-current": index === set.index && "true",
        onclick: closing(() => solving.open(index)),
      },
      ...thumbnails.tile(item, index + 1, set.standing(index)),
    ),
  );
  const grid = html("div", { class: "tiles" });
  fill(grid, tiles);
  const vary = () => {
    remember("disguise", settings.disguise === "on" ? "off" : "on");
    solving.restage();
  };
  const choice = html(
    "label",
    { class: "tick" },
    html("input", { type: "checkbox", checked: settings.disguise === "on", onchange: vary }),
    say("app.solve.disguise"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("app.solve.problems", { count: set.items.length }), grid);
  dialog.classList.add("problem-list");
  dialog.append(
    html(
      "div",
      { class: "tile-bar" },
      choice,
      button(
        say("app.solve.result.title"),
        closing(() => solving.showResult()),
      ),
    ),
  );
  tiles[set.index]?.scrollIntoView({ block: "center" });
}
