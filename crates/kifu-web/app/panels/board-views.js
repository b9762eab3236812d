// The reader's node, as the data that a board is given.

import { settings } from "kifu/app/state/settings.js";
import { symmetryOf } from "kifu/app/state/symmetry.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { grade } from "kifu/app/words/values.js";
import { point } from "kifu/board/go/points.js";
import { readFen } from "kifu/board/gungi/fen.js";
import { squareName } from "kifu/board/gungi/view.js";

/** @import { GoPositions } from "kifu/app/state/go-positions.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { GungiNode, PieceNames, Side } from "kifu/backend/data.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Look } from "kifu/board/board.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { Piece } from "kifu/board/gungi/fen.js" */
/** @import { GungiView, GungiWords } from "kifu/board/gungi/view.js" */

/**
 * @param {Reader} reader
 * @param {GoPositions} go
 * @returns {GoView}
 */
export function goView(reader, go) {
  const { node, pointed, scratch } = reader;
  const position = go.at(node);
  const symmetry = symmetryOf(reader.turned);
  return {
    ...look(),
    ...(scratch.isOn ? triedGoScene(reader, go) : recordedGoScene(reader, go)),
    grid: go.grid,
    stones: (reader.stones ?? position).stones,
    crop: reader.showsWholeBoard ? null : go.frame,
    visible: reader.showsWholeBoard ? "" : position.view,
    dimmed: position.dimmed,
    turns: (Number(settings.turns) + symmetry.turns) % 4,
    isMirrored: symmetry.is_mirrored,
    touches: settings.touches,
    aimWords: (name) => say("app.board.touch-again", { name }),
    highlight: pointed ? go.named(pointed) : null,
    label: say("app.board.go", { columns: go.width, rows: go.height, headline: boardHeadline(reader) }),
  };
}

/** @returns {Look} */
function look() {
  return { isPlain: settings.board === "plain", hidesCoordinates: settings.coordinates === "hidden" };
}

/**
 * Such as "Move 12: White C3", or the same of a tried move.
 * @param {Reader} reader
 */
export function boardHeadline({ game, node, scratch }) {
  const { last, moves } = scratch;
  if (!last) return game.headline(node);
  return say(`app.scratch.move.${last.side}`, { number: moves.length, label: game.go?.label(last.text) ?? last.text });
}

/**
 * @param {Reader} reader
 * @param {GoPositions} go
 */
function recordedGoScene(reader, go) {
  const { game, node } = reader;
  const { go: changes, move_valuation: judgement } = game.at(node);
  const movers = settings.numbers === "none" ? [] : [...go.at(node).movers];
  return {
    marks: changes?.marks,
    numbers: movers.flatMap((mover) => {
      const point = mover >= 0 && isNumbered(reader, mover) && go.played(mover);
      return point ? { point, number: game.moveNumber[mover] } : [];
    }),
    lastMove: go.played(node),
    badge: judgement && grade(judgement),
  };
}

/**
 * The tried moves are numbered from 1, and nothing of the record is marked.
 * @param {Reader} reader
 * @param {GoPositions} go
 */
function triedGoScene({ scratch, stones }, go) {
  const numberOf = new Map(scratch.texts.map((text, index) => [text, index + 1]));
  numberOf.delete("pass");
  const numbers = [...numberOf]
    .map(([text, number]) => ({ point: point(text), number }))
    .filter((numbered) => stones && go.stone(stones, numbered.point));
  return { numbers, lastMove: numbers.find(({ number }) => number === scratch.moves.length)?.point };
}

/**
 * What is written on the pieces.
 * @param {Game} game
 * @returns {Pick<GungiView, "faces" | "script">}
 */
export function gungiFaces(game) {
  const face = (/** @type {PieceNames} */ kind) =>
    settings.pieces === "kanji" ? kind.kanji : wordMessage(kind.abbreviation_message);
  return { faces: new Map(game.data.gungi?.pieces.map((kind) => [kind.letter, face(kind)])), script: settings.pieces };
}

/**
 * @param {Reader} reader
 * @param {GungiNode} gungi
 * @returns {GungiView}
 */
export function gungiView(reader, gungi) {
  const { game, node, pointed, scratch, toPlay } = reader;
  const position = readFen(gungi.fen);
  const marshal = position.towers.find(({ pieces }) =>
    pieces.some(({ side, letter }) => side === toPlay && letter === "m"),
  );
  const judgement = scratch.isOn ? undefined : game.at(node).move_valuation;
  const status = (/** @type {Side} */ side) => gungiStatus(gungi, side, side === toPlay, position.drafting[side]);
  return {
    ...look(),
    ...gungiFaces(game),
    position,
    seat: settings.seat,
    captures: gungi.captures,
    statuses: { black: status("black"), white: status("white") },
    origin: gungi.from,
    lastMove: gungi.to,
    badge: judgement && grade(judgement),
    check: gungi.check && marshal ? [marshal.rank, marshal.file] : undefined,
    highlight: pointed ? [Number(pointed[0]), Number(pointed[2])] : null,
    numbers: gungiNumbers(reader),
    words: gungiWords(game.data.gungi?.pieces ?? []),
    label: say("app.board.gungi", { headline: boardHeadline(reader) }),
  };
}

/**
 * Whether the move of an earlier node should show its number.
 * @param {Reader} reader
 * @param {number} node
 */
function isNumbered({ game, depth }, node) {
  return settings.numbers === "all" || (settings.numbers === "recent" && depth - game.depth[node] < 10);
}

/**
 * The number of the move that brought each top piece, unless it has left again.
 * @param {Reader} reader
 */
function gungiNumbers(reader) {
  const { game, line, depth, scratch } = reader;
  const recorded = line.slice(1, depth + 1).filter((node) => !scratch.isOn && isNumbered(reader, node));
  const moves = [
    ...recorded.map((node) => ({ ...game.at(node).gungi, text: game.numberLabel(node) })),
    ...scratch.moves.map(({ gungi }, index) => ({ ...gungi, text: String(index + 1) })),
  ];
  const settled = new Set();
  const numbers = [];
  for (const { from, to, text } of moves.reverse()) {
    if (to && !settled.has(squareName(to))) numbers.push({ square: to, text });
    for (const square of [from, to]) if (square) settled.add(squareName(square));
  }
  return numbers;
}

/**
 * @param {GungiNode} gungi
 * @param {Side} side
 * @param {boolean} isToPlay
 * @param {boolean} isDrafting
 */
function gungiStatus(gungi, side, isToPlay, isDrafting) {
  const ending = gungi.ending_message;
  if (ending && (gungi.winner ?? settings.seat) === side) return wordMessage(ending);
  if (isDrafting) return say("app.board.drafting");
  return gungi.check && isToPlay && !ending ? say("app.board.in-check") : "";
}

/**
 * @param {PieceNames[]} kinds
 * @returns {GungiWords}
 */
function gungiWords(kinds) {
  const describe = (/** @type {Piece} */ { side, letter }) => {
    const kind = kinds.find((candidate) => candidate.letter === letter) ?? kinds[0];
    return say(`app.board.piece.${side}`, { name: { id: `piece.${kind.romaji}.spoken` } });
  };
  return {
    piece: describe,
    inTower: (piece, tier) => say("app.board.in-tower", { tier, piece: describe(piece) }),
    inHand: (piece, count) => say("app.board.in-hand", { count, piece: describe(piece) }),
    captured: (piece, count) => say("app.board.captured", { count, piece: describe(piece) }),
    emptyHand: (side) => say(`app.board.empty-hand.${side}`),
    capturesCaption: say("app.board.captures"),
  };
}
