import { openDialog } from "kifu/app/widgets/dialog.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";
import { readFen } from "kifu/board/gungi/fen.js";
import { squareName } from "kifu/board/gungi/view.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { LegalMove, Side, Trial } from "kifu/backend/data.js" */
/** @import { GungiView, PieceTouch, Square } from "kifu/board/gungi/view.js" */

/** @typedef {Pick<Trial, "moves" | "waiting_moves">} Moves */

/**
 * Where a picker's moves come from, and what becomes of the one that is made.
 * @typedef {object} MoveSource
 * @property {Side} side
 * @property {() => Promise<Moves>} legalMoves
 * @property {(text: string) => Promise<unknown>} move
 * @property {(text: string) => boolean} [isRecorded] Whether the record goes on with it, where that is to be favoured.
 */

/** Lets a piece of Gungi be chosen on the board or in the hand, says where it may go, and moves it there. */
export class PiecePicker {
  /** @type {{ key: string, moves: Promise<Moves> } | null} */
  #legal = null;
  /** @type {{ key: string, touch: PieceTouch, moves: LegalMove[], isWaiting: boolean } | null} */
  #held = null;
  /** A touch waits for the move before it, so that quick ones are not lost. */
  #queue = Promise.resolve();
  #reader;
  #source;

  /**
   * @param {Reader} reader
   * @param {MoveSource} source
   */
  constructor(reader, source) {
    this.#reader = reader;
    this.#source = source;
    reader.watch(() => {
      this.#held = this.#current;
    });
  }

  /** The same for as long as the same moves can be made. */
  get positionKey() {
    const { game, node, gungi, scratch } = this.#reader;
    return `${game.id(node)} ${node} ${scratch.moves.length} ${gungi?.fen} ${gungi?.ending}`;
  }

  get #current() {
    return this.#held?.key === this.positionKey ? this.#held : null;
  }

  /** The touch that has chosen something, which need not be able to move. */
  get touched() {
    return this.#current?.touch ?? null;
  }

  /** @returns {Pick<GungiView, "chosenSquare" | "chosenInHand" | "destinations" | "isChosenWaiting">} */
  get choice() {
    if (!this.#current) return {};
    const { touch, moves, isWaiting } = this.#current;
    const squares = new Map(moves.map(({ to }) => [squareName(to), to]));
    const destinations = [...squares.values()].map((square) => ({
      square,
      isCapture: moves.some((move) => move.is_capture && isSame(move.to, square)),
    }));
    return { chosenSquare: touch.square, chosenInHand: touch.inHand, destinations, isChosenWaiting: isWaiting };
  }

  putDown() {
    this.#held = null;
    this.#reader.changed();
  }

  /** @param {PieceTouch} touch */
  touch(touch) {
    this.#queue = this.#queue.then(() => this.#take(touch)).catch(complain);
  }

  /** @param {PieceTouch} touch */
  async #take(touch) {
    const held = this.#current;
    const arriving = held && !held.isWaiting ? held.moves.filter((move) => isSame(move.to, touch.square)) : [];
    if (held && arriving.length > 0) {
      held.moves = arriving;
      this.#reader.changed();
      await this.#arrive(arriving, touch);
    } else if (!this.#isOnPiece(touch) || (held && subject(held.touch) === subject(touch))) this.putDown();
    else await this.#pickUp(touch);
  }

  /**
   * A capture, a tsuke and a betrayal are worth a question. A recorded drop is simply followed, whether it ends the draft or not.
   * @param {LegalMove[]} moves Those of the held piece to the touched square.
   * @param {PieceTouch} touch
   */
  async #arrive(moves, touch) {
    const recorded = moves.filter(({ text }) => this.#source.isRecorded?.(text));
    const meant = recorded.length === 1 && !recorded[0].from ? recorded : moves;
    if (meant.length === 1) await this.#source.move(meant[0].text);
    else this.#askWhich([...new Set([...recorded, ...moves])], touch.onScreen);
  }

  /** @param {PieceTouch} touch */
  #isOnPiece({ square, inHand, captor }) {
    const { towers } = readFen(this.#reader.gungi?.fen ?? "");
    return Boolean(inHand || captor) || towers.some(({ rank, file }) => isSame([rank, file], square));
  }

  /** @param {PieceTouch} touch */
  async #pickUp(touch) {
    const key = this.positionKey;
    const { moves, waiting_moves: waiting } = await this.#legalMoves();
    const letter = touch.inHand?.side === this.#source.side ? touch.inHand.letter : null;
    const leaves = (/** @type {LegalMove} */ move) =>
      letter ? !move.from && move.letter === letter : isSame(move.from, touch.square);
    const own = moves.filter(leaves);
    const isWaiting = own.length === 0;
    this.#held = { key, touch, moves: isWaiting ? waiting.filter(leaves) : own, isWaiting };
    this.#reader.changed();
  }

  /** They are asked for once in each position. */
  #legalMoves() {
    if (this.#legal?.key !== this.positionKey)
      this.#legal = { key: this.positionKey, moves: this.#source.legalMoves() };
    return this.#legal.moves.catch((error) => {
      this.#legal = null;
      throw error;
    });
  }

  /**
   * Opens a menu beside the square that was touched.
   * @param {LegalMove[]} moves
   * @param {PieceTouch["onScreen"]} near
   */
  #askWhich(moves, near) {
    const rows = moves.map(({ manner_message: manner, text }) => {
      const onclick = () => {
        dialog.close();
        this.#source.move(text).catch(complain);
      };
      const mark = this.#source.isRecorded?.(text) && html("small", {}, say("app.board.recorded"));
      return html("button", { type: "button", class: "row menu", onclick }, wordMessage(manner), mark);
    });
    const square = squareName(moves[0].to);
    /** @type {HTMLDialogElement} */
    const dialog = openDialog(say(moves[0].from ? "app.board.to-square" : "app.board.on-square", { square }), ...rows);
    dialog.classList.add("chooser");
    dialog.addEventListener("close", () => this.putDown());
    const clearance = 0.82 * near.cell;
    const { width, height } = dialog.getBoundingClientRect();
    const within = (/** @type {number} */ wanted, /** @type {number} */ most) =>
      `${Math.max(8, Math.min(wanted, most - 8))}px`;
    const fitsBelow = near.y + clearance + height <= innerHeight;
    dialog.style.left = within(near.x - width / 2, innerWidth - width);
    dialog.style.top = within(fitsBelow ? near.y + clearance : near.y - clearance - height, innerHeight - height);
    rows[0].focus();
  }
}

/**
 * The same for touches on the same thing.
 * @param {PieceTouch} touch
 */
function subject({ square, inHand, captor }) {
  return JSON.stringify([square, inHand, captor]);
}

/**
 * @param {Square | null} first
 * @param {Square | null} second
 */
function isSame(first, second) {
  return first !== null && second !== null && squareName(first) === squareName(second);
}
