import { goView, gungiView } from "kifu/app/panels/board-views.js";
import { Panel } from "kifu/app/panels/panel.js";
import { settings } from "kifu/app/state/settings.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { playClick, wakeSound } from "kifu/app/widgets/sound.js";
import { say } from "kifu/app/words/catalogue.js";
import { GoBoard } from "kifu/board/go/board.js";

/** @import { Mode, Modes, Touch } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { GungiBoard } from "kifu/board/gungi/board.js" */

/** @typedef {typeof GoBoard | typeof GungiBoard} BoardClass */

/** Joins a board to the app: it shows the reader's node as the mode wants it, and hands each touch to the mode. */
export class Stage extends Panel {
  #modes;
  #board;
  /** How many nodes and tried moves have led to what was last shown. */
  #heard = Infinity;
  /** @type {Pick<Mode, "goView" | "gungiView">} Adds to what any mode shows. */
  layer = { goView: (view) => view, gungiView: (view) => view };

  /**
   * @param {Reader} reader
   * @param {Modes} modes
   * @param {BoardClass} Board
   */
  constructor(reader, modes, Board) {
    super(reader);
    this.className = "stage";
    this.#modes = modes;
    const { go, gungi } = reader.game.data;
    if (!go && !gungi) throw new Error(say("app.page.unknown-game"));
    const onTouch = (/** @type {Touch} */ touch) => modes.current.touch(touch);
    this.#board = new Board(this, onTouch);
    this.append(iconButton("zoomOut", say("app.board.zoom-out"), () => this.toggleZoom()));
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => settings.sound === "on" && wakeSound(), { signal: reader.lifetime.signal });
    }
  }

  toggleZoom() {
    const board = this.#board;
    if (board.viewport.isZoomed) board.viewport.zoomTo(1);
    else if (board instanceof GoBoard) board.zoomIn();
  }

  render() {
    const { reader, layer } = this;
    const { game, gungi } = reader;
    const board = this.#board;
    const mode = this.#modes.current;
    if (!(board instanceof GoBoard) && gungi) board.show(layer.gungiView(mode.gungiView(gungiView(reader, gungi))));
    if (board instanceof GoBoard && game.go) {
      board.show(layer.goView(mode.goView(goView(reader, game.go))));
      // Gungi's board takes the shape of its room, so there the styles choose.
      /** @type {HTMLElement | null} */ (this.closest(".workspace"))?.style.setProperty(
        "--aspect",
        String(board.viewport.aspect),
      );
    }
    this.#sound();
  }

  /** One move further is heard, and a jump is not. */
  #sound() {
    const { game, node, depth, scratch } = this.reader;
    const count = depth + scratch.moves.length;
    const move = scratch.last ?? game.move(node);
    if (settings.sound === "on" && count === this.#heard + 1 && move && move.text !== "pass") playClick();
    this.#heard = count;
  }
}

customElements.define("kifu-stage", Stage);
