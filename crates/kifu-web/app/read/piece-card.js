import { gungiFaces } from "kifu/app/panels/board-views.js";
import { Panel } from "kifu/app/panels/panel.js";
import { settings } from "kifu/app/state/settings.js";
import { iconButton } from "kifu/app/widgets/icons.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { opponent } from "kifu/app/words/values.js";
import { fill, html, svg } from "kifu/board/dom.js";
import { readFen } from "kifu/board/gungi/fen.js";
import { drawPiece } from "kifu/board/gungi/pieces.js";
import { countKinds } from "kifu/board/gungi/trays.js";

/** @import { PiecePicker } from "kifu/app/read/piece-picker.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { PieceNames } from "kifu/backend/data.js" */
/** @import { Piece } from "kifu/board/gungi/fen.js" */
/** @import { PieceTouch } from "kifu/board/gungi/view.js" */

/** The diagram shows at least so many squares to each side of the piece. */
const SIGHT = 4;

/** The tower, the piece in a hand or the captures that were touched: large, with their names and how the piece moves. */
export class PieceCard extends Panel {
  #picker;
  #isReadOnly;
  #shown = "";

  /**
   * @param {Reader} reader
   * @param {PiecePicker} picker
   * @param {boolean} isReadOnly
   */
  constructor(reader, picker, isReadOnly) {
    super(reader);
    Object.assign(this, { role: "region", ariaLabel: say("app.card.title") });
    this.#picker = picker;
    this.#isReadOnly = isReadOnly;
  }

  render() {
    const { touched, positionKey } = this.#picker;
    this.hidden = !touched;
    const shown = touched ? JSON.stringify([touched, positionKey, settings.pieces, settings.seat]) : "";
    if (shown === this.#shown) return;
    this.#shown = shown;
    const close = iconButton("close", say("app.card.close"), () => this.#picker.putDown());
    fill(this, touched ? [...this.#content(touched), close] : []);
  }

  /** @param {PieceTouch} touch */
  #content({ square, inHand, captor }) {
    const { game, gungi } = this.reader;
    if (!gungi) return [];
    if (captor) {
      const kinds = countKinds(gungiFaces(game), opponent(captor), gungi.captures?.[captor] ?? "");
      const items = kinds.map(({ piece, count }) => this.#item(piece, say("app.card.captured", { count })));
      return [html("ul", { tabindex: 0 }, ...items)];
    }
    const tower = readFen(gungi.fen).towers.find(({ rank, file }) => rank === square?.[0] && file === square[1]);
    const pieces = inHand ? [inHand] : (tower?.pieces ?? []);
    const items = pieces.map((piece, index) =>
      this.#item(piece, inHand ? say("app.card.in-hand") : say("app.card.tier", { tier: index + 1 })),
    );
    const top = pieces[pieces.length - 1];
    const isStuck = this.#isReadOnly && top.side === this.reader.toPlay && !this.#picker.choice.destinations?.length;
    return [
      this.#diagram(top, pieces.length),
      html("ul", { tabindex: 0 }, ...items.reverse()),
      isStuck && html("p", {}, say("app.card.recorded-only")),
    ];
  }

  /** @param {Piece} piece */
  #names({ letter }) {
    return /** @type {PieceNames} */ (this.reader.game.data.gungi?.pieces.find((kind) => kind.letter === letter));
  }

  /**
   * @param {Piece} piece
   * @param {string} place
   */
  #item(piece, place) {
    const { name_message: name, romaji } = this.#names(piece);
    const picture = drawPiece(gungiFaces(this.reader.game), piece, { radius: 45, y: -3 }, 1);
    return html(
      "li",
      {},
      svg("svg", { class: "kifu-pieces", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, picture),
      html("b", {}, wordMessage(name)),
      html("small", {}, html("span", { class: "romaji" }, romaji), html("span", {}, place)),
    );
  }

  /**
   * The squares that a piece reaches from a tier, the way up that the board is seen.
   * @param {Piece} piece
   * @param {number} tier
   */
  #diagram(piece, tier) {
    const { name_message: name, reach } = this.#names(piece);
    const facing = piece.side === settings.seat ? 1 : -1;
    const sight = Math.max(SIGHT, ...reach[tier - 1].flat().map(Math.abs));
    const edge = sight + 0.5;
    const lines = Array.from({ length: 2 * sight }, (_, index) => index + 1 - edge);
    return svg(
      "svg",
      {
        class: "reach",
        viewBox: [-edge, -edge, 2 * edge, 2 * edge].join(" "),
        role: "img",
        "aria-label": say("app.card.reach", { name, tier }),
      },
      svg("path", { d: lines.map((at) => `M${at} ${-edge}V${edge}M${-edge} ${at}H${edge}`).join("") }),
      ...reach[tier - 1].map(([forward, right]) =>
        svg("rect", { x: right * facing - 0.4, y: -forward * facing - 0.4, width: 0.8, height: 0.8, rx: 0.15 }),
      ),
      svg("circle", { class: piece.side, r: 0.42 }),
    );
  }
}

customElements.define("kifu-piece-card", PieceCard);
