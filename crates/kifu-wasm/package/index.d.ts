// The names are those of `kifu info --json`, `show --json` and `check --json`. Later releases may add names, and values
// where the type is a string, but remove none.

/** Reads Go (SGF, GIB, NGF, UGF, `$$` diagrams) or Gungi (PGN), told from the content. It rejects if there is no game. */
export function parse(input: Uint8Array | ArrayBuffer | string, options?: ParseOptions): Promise<GameRecord>;

/** A `Uint8Array` over an `ArrayBuffer`, in words that old and new TypeScript both take. */
export type Bytes = ReturnType<Uint8Array["slice"]>;

export interface ParseOptions {
  /** What findings and errors call the file. */
  name?: string;
  /** That of the bytes, such as `gbk` or `Shift_JIS`. Without it, it is told from them. */
  encoding?: string;
}

/** One file. */
export interface GameRecord {
  /** Those that can be replayed. The findings say why any other cannot. */
  readonly games: readonly Game[];
  /** All that is wrong with the file, and what was made of it. */
  readonly findings: readonly Finding[];
  /** The very bytes that were read, but for what has been annotated. The first annotation makes a file UTF-8, and SGF or PGN. */
  toBytes(): Bytes;
  /** The same as text. Of a file that is not UTF-8, it has only the games. */
  toString(): string;
}

export interface Game {
  readonly info: GameInfo;
  /** Those of all variations, by their numbers: the root is 0, and the main line comes first. */
  readonly nodes: readonly GameNode[];
  readonly main_line: readonly GameNode[];
  /** It throws a `RangeError` if there is no such node. */
  node(number: number): GameNode;
  /** What `kifu info --json` prints. */
  toJSON(): GameInfo;
}

export type Color = "black" | "white";

export interface PerPlayer<T> {
  readonly black: T;
  readonly white: T;
}

export interface GameInfo {
  readonly file: string;
  /** In its file, from 1. */
  readonly number: number;
  /** `go` or `gungi`. */
  readonly game: string;
  /** Such as `sgf` or `pgn`. */
  readonly format: string;
  readonly encoding: string;
  readonly size: readonly [columns: number, rows: number];
  readonly black: string | null;
  readonly black_rank: string | null;
  readonly black_team: string | null;
  readonly white: string | null;
  readonly white_rank: string | null;
  readonly white_team: string | null;
  readonly game_name: string | null;
  readonly event: string | null;
  readonly round: string | null;
  readonly place: string | null;
  /** The first of the dates, such as `2016-03-09` or `1846`. */
  readonly date: string | null;
  readonly dates: readonly string[];
  /** Such as `B+R` or `W+2.5`. */
  readonly result: string | null;
  readonly winner: Color | "draw" | null;
  readonly komi: number | null;
  readonly handicap: number;
  /** In seconds. */
  readonly time_limit: number | null;
  readonly rules: string | null;
  readonly overtime: string | null;
  readonly opening: string | null;
  readonly annotator: string | null;
  readonly source: string | null;
  readonly entered_by: string | null;
  readonly copyright: string | null;
  readonly game_comment: string | null;
  /** PGN's other tags. */
  readonly tags: Readonly<Record<string, string>>;
  /** On the main line. */
  readonly moves: number;
  readonly nodes: number;
}

export interface Valuation<Kind extends string, Emphasis = 1 | 2> {
  readonly kind: Kind;
  /** 2 is "very". Without it, an annotation takes 1. */
  readonly emphasis?: Emphasis;
}

/** Setting an annotation changes the record, or throws and changes nothing. `null` removes it. */
export interface GameNode {
  /** Its number. */
  readonly node: number;
  readonly parent: GameNode | null;
  /** The first is the main line. */
  readonly children: readonly GameNode[];
  readonly move_number: number;
  readonly to_play: Color;
  /** In Go the text is an SGF point such as `pd`, or `pass`. In Gungi it is SAN. */
  readonly move: { readonly color: Color; readonly text: string } | null;

  name: string | null;
  comment: string | null;
  position_valuation: Valuation<"good_for_black" | "good_for_white" | "even" | "unclear"> | null;
  move_valuation: Valuation<"bad" | "good"> | Valuation<"doubtful" | "interesting", 1> | null;
  /** The estimated score, positive for Black. */
  value: number | null;
  /** 0 for none. */
  get hotspot(): 0 | 1 | 2;
  set hotspot(level: 0 | 1 | 2 | null);

  /** Of Go: the rows from the top, with `X` for Black, `O` for White and `.` for nothing. */
  readonly board: readonly string[] | null;
  /** Of Go: the stones that each has taken. */
  readonly captures: PerPlayer<number> | null;
  /** Of Go. */
  readonly clock: PerPlayer<{ readonly seconds: number | null; readonly moves_left: number | null }> | null;
  /** Of Go. */
  readonly markup: Markup | null;
  /** Of Gungi. */
  readonly fen: string | null;
  /** Of Gungi, where the game has ended: such as `checkmate`. */
  readonly outcome: string | null;
  /** Of Gungi, in SAN. */
  readonly legal_moves: readonly string[] | null;

  /** What `kifu show --json` prints. */
  toJSON(): NodeData;
}

/** A node as plain data. What belongs to the other game is left out. */
export type NodeData = Pick<
  GameNode,
  | "node"
  | "move_number"
  | "to_play"
  | "move"
  | "name"
  | "comment"
  | "position_valuation"
  | "move_valuation"
  | "value"
  | "hotspot"
> &
  Partial<Pick<GameNode, "board" | "captures" | "clock" | "markup" | "fen" | "outcome">>;

/** Points are spelled as in SGF. */
export interface Markup {
  readonly circle: readonly string[];
  readonly cross: readonly string[];
  readonly square: readonly string[];
  readonly triangle: readonly string[];
  readonly selected: readonly string[];
  readonly dimmed: readonly string[];
  readonly view: readonly string[];
  readonly territory_black: readonly string[];
  readonly territory_white: readonly string[];
  readonly labels: Readonly<Record<string, string>>;
  readonly arrows: readonly (readonly [tail: string, head: string])[];
  readonly lines: readonly (readonly [string, string])[];
}

export interface Finding {
  readonly file: string;
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  /** That of its game. */
  readonly number: number | null;
  readonly node: number | null;
  /** How many later findings of this code in this game are not listed. */
  readonly omitted: number;
}
