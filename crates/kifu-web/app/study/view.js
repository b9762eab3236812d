// A board and a card, and nothing else that could give an answer away. The app and `<kifu-board>` both show it.

import { Stage } from "kifu/app/panels/stage.js";
import { Modes } from "kifu/app/state/modes.js";
import { Card } from "kifu/app/study/card.js";
import { Keys } from "kifu/app/widgets/keys.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";
import { GoBoard } from "kifu/board/go/board.js";
import { GungiBoard } from "kifu/board/gungi/board.js";

/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Mode } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { CardContent } from "kifu/app/study/card.js" */
/** @import { Sides } from "kifu/app/study/words.js" */
/** @import { Backend } from "kifu/backend/backend.js" */

/** @typedef {Pick<Backend, "isReadOnly" | "trial" | "progress">} StudyBackend */

/**
 * What an address does not say. A round of guessing is that of a game with so many nodes.
 * @typedef {object} StudyState
 * @property {Sides} sides
 * @property {{ nodes: number, from: number, isReview: boolean, questions: number[], done: number, misses: number[] }} [round]
 */

export class StudyView {
  card = new Card();
  /** The board and the card. */
  parts = html("div", { class: "main" }, html("div", { class: "stage" }), this.card.element);
  element = html("div", { class: "workspace study" }, this.parts);
  lifetime = new AbortController();
  /** @type {(game: Game, node: number, state: StudyState) => void} Hears where the student is. */
  onPlace = () => {};
  /** @type {StudyState | undefined} What `onPlace` had last heard when the page was left. */
  earlier;
  /** Is to be called when the student leaves for a page that shows the answer. */
  onPeek = () => {};
  /** @type {Reader | null} */
  #reader = null;

  /** @param {HTMLElement} [keyPart] As for `Keys`. */
  constructor(keyPart) {
    const pressing = (/** @type {string} */ name) => ({ name, action: () => this.card.press(name) });
    new Keys(this.lifetime.signal, keyPart).add([
      { ...pressing("h"), cap: "H", does: say("app.study.hint") },
      { ...pressing("a"), cap: "A", does: say("app.study.keys.answer") },
      { ...pressing("r"), cap: "R", does: say("app.solve.retry") },
      { ...pressing("x"), cap: "X", does: say("app.solve.explore") },
      { ...pressing("n"), cap: "N", does: say("app.solve.keys.next") },
      { ...pressing("ArrowLeft"), cap: "← →", does: say("app.solve.keys.step") },
      pressing("ArrowRight"),
    ]);
  }

  /**
   * Puts another board in place of the last.
   * @param {Reader} reader
   * @param {Mode} mode
   * @param {() => CardContent} describe It is asked after each change.
   */
  show(reader, mode, describe) {
    this.#reader?.close();
    this.#reader = reader;
    const isGungi = Boolean(reader.game.data.gungi);
    this.element.classList.toggle("with-gungi", isGungi);
    this.element.style.removeProperty("--aspect");
    this.parts.firstElementChild?.replaceWith(
      new Stage(reader, new Modes(mode, () => {}), isGungi ? GungiBoard : GoBoard),
    );
    reader.watch(() => this.card.show(reader, describe()));
    this.card.show(reader, describe());
    reader.changed();
  }

  close() {
    this.#reader?.close();
    this.lifetime.abort();
  }
}
