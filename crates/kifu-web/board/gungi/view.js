// What a Gungi board is given, and what it reports.

/** @import { Both, Side, Way } from "kifu/backend/data.js" */
/** @import { Badge, Candidate, Look, Target, TargetTouch } from "kifu/board/board.js" */
/** @import { GungiPosition, Piece } from "kifu/board/gungi/fen.js" */

/** @typedef {[rank: number, file: number]} Square */

/** @typedef {Target & { square: Square, origin?: Square }} GungiTarget */

/**
 * What an engine thinks.
 * @typedef {object} GungiAdvice
 * @property {(Candidate & { line: Way[] })[]} candidates A line starts with the move itself.
 * @property {number} [chosen] The candidate whose line is shown, unless the pointer is on another.
 */

/**
 * @typedef {object} GungiWords
 * @property {(piece: Piece) => string} piece
 * @property {(piece: Piece, tier: number) => string} inTower
 * @property {(piece: Piece, count: number) => string} inHand
 * @property {(piece: Piece, count: number) => string} captured
 * @property {(side: Side) => string} emptyHand
 * @property {string} capturesCaption
 */

/**
 * @typedef {object} GungiScene
 * @property {GungiPosition} position
 * @property {Map<string, string>} faces What is written on each kind of piece, by its letter, in the order of a hand.
 * @property {"kanji" | "letters"} script That of the faces.
 * @property {Side} seat Who sits at the bottom.
 * @property {GungiWords} words
 * @property {string} label What a screen reader hears.
 * @property {Both<string>} [captures] What each has captured, a letter for each piece.
 * @property {Both<string>} [statuses] A few words beside each hand.
 * @property {Square} [origin] Where the last move came from.
 * @property {Square} [lastMove]
 * @property {Badge} [badge] On the last move.
 * @property {Square} [check]
 * @property {Square | null} [highlight]
 * @property {{ square: Square, text: string }[]} [numbers]
 * @property {GungiTarget[]} [targets] A square has room for two variations, or one next move.
 * @property {boolean} [areTargetsInert] A touch on one is then a touch on its square.
 * @property {GungiAdvice} [advice]
 * @property {Square | null} [chosenSquare]
 * @property {Piece | null} [chosenInHand]
 * @property {{ square: Square, isCapture: boolean }[]} [destinations] Where the chosen piece may go.
 * @property {boolean} [isChosenWaiting] It is not its turn, so these are only where it could.
 */

/** @typedef {GungiScene & Look} GungiView */

/**
 * A touch on a square, on a piece in a hand, on the pieces that a player has captured, or on none of them.
 * @typedef {object} PieceTouch
 * @property {"piece"} kind
 * @property {Square | null} square
 * @property {Piece | null} inHand
 * @property {Side | null} captor
 * @property {{ x: number, y: number, cell: number }} onScreen Where it was in the window, and a square's size, in pixels.
 */

/** @typedef {PieceTouch | TargetTouch} GungiTouch */

/**
 * Such as "7-5". It is the same for equal squares.
 * @param {Square} square
 */
export function squareName(square) {
  return square.join("-");
}
