// Generated from src/app/data by `SNAPSHOTS=overwrite cargo test`.

export type Side = "black" | "white";

export type Both<T> = { black: T, white: T, };

export type Valuation = { kind: string, emphasis: number, };

export type Clock = { seconds: number | null, moves_left: number | null, };

export type Finding = { file: string, severity: string, code: string, line: number, column: number, message: string, game: number | null, node: number | null,
/**
 * How many later findings of this code in this game are not listed.
 */
omitted: number, };

export type Catalog = { games: Array<CatalogEntry>, };

export type CatalogEntry = { file: string, number: number, title: string | null, players: Both<string | null>, date: string | null, moves: number, };

export type GameData = { entry: CatalogEntry, encoding: string, info: Info, go: GoBoard | null, gungi: GungiBoard | null,
/**
 * In pre-order, so a node's index is its number.
 */
nodes: Array<NodeData>,
/**
 * Those of the game, and the first of those in its file that belong to no game that can be shown.
 */
findings: Array<Finding>, };

export type Info = { names: Both<string | null>, ranks: Both<string | null>, result: string | null,
/**
 * Every item, as a heading and its text.
 */
items: Array<[string, string]>, };

export type NodeData = {
/**
 * Unless it is the node before.
 */
parent?: number,
/**
 * Black's move.
 */
black?: string,
/**
 * White's move.
 */
white?: string,
/**
 * Unless it is the parent's, plus one for a move.
 */
number?: number,
/**
 * Unless it is the mover's opponent or, without a move, the same as in the parent.
 */
turn?: Side, name?: string, comment?: string, position?: Valuation, judgement?: Valuation, value?: number, hotspot?: number, clocks?: Both<Clock>,
/**
 * The information of a game that is merged into the tree and parts from the others here.
 */
info?: Info, go?: GoNode, gungi?: GungiNode, };

export type GoBoard = {
/**
 * The name of each column.
 */
columns: Array<string>, rows: number, stars: string,
/**
 * SGF's ST, if the record has it: whether variations are siblings, and whether they are marked.
 */
style: [boolean, boolean] | null, };

export type GoNode = {
/**
 * The points that change, to be applied after the node's own stone is put down.
 */
black?: string, white?: string, empty?: string, captures?: Both<number>,
/**
 * Holds from here on; empty for no points.
 */
dimmed?: string,
/**
 * Holds from here on; empty for the whole board.
 */
view?: string, marks?: Marks,
/**
 * The title, perhaps empty, of a figure that starts here.
 */
figure?: string, };

export type Marks = { circle?: string, cross?: string, square?: string, triangle?: string, selected?: string,
/**
 * Black's territory.
 */
black?: string,
/**
 * White's territory.
 */
white?: string,
/**
 * Each is a point's two letters and then the text.
 */
labels?: Array<string>,
/**
 * Tail and head, four letters for each.
 */
arrows?: string, lines?: string, };

export type GungiBoard = { pieces: Array<PieceNames>, };

export type PieceNames = { letter: string, kanji: string, romaji: string, english: string, };

export type GungiNode = { fen: string,
/**
 * The move's number in the notation.
 */
number?: number,
/**
 * Rank and file.
 */
from?: [number, number], to?: [number, number],
/**
 * The move in words.
 */
words?: string,
/**
 * What each has captured, a letter for each piece.
 */
captures?: Both<string>, check?: boolean,
/**
 * How the game has ended, in words.
 */
ending?: string, winner?: Side, };
