// Generated from kifu-workbench's protocol by `SNAPSHOTS=overwrite cargo test`.

export type Side = "black" | "white";

export type Both<T> = { black: T, white: T, };

export type Valuation = { kind: string, emphasis: number, };

export type Clock = { seconds: number | null, moves_left: number | null, };

/**
 * A line of `check`.
 */
export type Finding = { file: string, severity: string, code: string, line: number, column: number, message: string,
/**
 * That of the game.
 */
number: number | null, node: number | null,
/**
 * How many later findings of this code in this game are not listed.
 */
omitted: number, };

export type Catalog = { games: Array<CatalogEntry>,
/**
 * No more games follow these.
 */
is_complete: boolean,
/**
 * The first of the files that could not be read, and why.
 */
problems: Array<string>,
/**
 * Changes when games that were listed have changed, and must be asked for again.
 */
version: number, };

export type CatalogEntry = {
/**
 * The id of its file.
 */
place: number, file: string, number: number, title: string | null, players: Both<string | null>, date: string | null, result: string | null, moves: number,
/**
 * For each problem, the node at which it starts and its key.
 */
problems?: Array<[number, string]>, };

/**
 * All of a game but its nodes.
 */
export type Overview = { entry: CatalogEntry, encoding: string, info: Info, go: GoBoard | null, gungi: GungiBoard | null, problems: Array<ProblemData>,
/**
 * The players' marked mistakes, as problems.
 */
mistakes: Array<ProblemData>,
/**
 * Those of the game, and the first of those in its file that belong to no game that can be shown.
 */
findings: Array<Finding>,
/**
 * Whether any of them changes what a reader sees. Most real files have a fault of form, which only their program can mend.
 */
has_telling_findings: boolean,
/**
 * An exported page has none.
 */
state: FileState | null,
/**
 * The ids of the nodes in the order of their numbers, as runs of a first id and a count. An id stays with its node
 * through all edits. An exported page has none.
 */
node_ids: Array<[number, number]>, };

export type Info = { names: Both<string | null>, ranks: Both<string | null>, result: string | null, result_message: Argument | null,
/**
 * Every item, as a heading and its text.
 */
items: Array<[string, string]>, item_messages: Array<InfoItem>,
/**
 * The items by their keys, as one would type them.
 */
typed: { [key in string]: string }, tags: Array<[string, string]>, };

export type InfoItem = {
/**
 * Its key in `Info.typed`, unless it is one of the `tags`.
 */
key: string | null, heading: Argument, value: Argument, };

export type ProblemData = { key: string,
/**
 * In Go, the rectangle that it is cropped to.
 */
frame: string | null,
/**
 * Where it starts.
 */
node: number, to_play: Side,
/**
 * The last nodes of such lines.
 */
right: Array<number>, wrong: Array<number>, answer: number | null,
/**
 * The record itself says what is right.
 */
is_marked: boolean, };

/**
 * Some problems as one web page, or as a worksheet.
 */
export type SetQuery = {
/**
 * For each, the `place` of its file, the number of its game, and the node at which it starts.
 */
problems: Array<[number, number, number]>, title: string,
/**
 * Without one, it is a page.
 */
worksheet: Worksheet | null,
/**
 * That of the worksheet, or of the page's preview.
 */
language?: string, };

export type Worksheet = { paper: "a4" | "letter", has_answers: boolean, has_name_line: boolean, };

export type CountData = { territories: Both<string>, result_message: Message,
/**
 * How the count stands to the recorded result, if that is one of counting and this is the end of the main line.
 */
is_as_recorded: boolean | null,
/**
 * Whether no move of the main line follows, so that the count may become the game's result.
 */
is_final: boolean,
/**
 * The komi with which a count that has none would be as recorded.
 */
missing_komi: number | null,
/**
 * Whether the rules and the komi are those that the record would be counted by.
 */
is_by_record: boolean,
/**
 * The record names no rules that are known.
 */
are_rules_assumed: boolean, is_komi_assumed: boolean,
/**
 * SGF points, sorted.
 */
dead: Array<string>, result: string,
/**
 * The record's own result.
 */
recorded: string | null, rules: string,
/**
 * The position is plainly unfinished.
 */
is_estimate: boolean, black: ScoreParts, white: ScoreParts, };

/**
 * What the rules do not count is 0.
 */
export type ScoreParts = { territory: number, stones: number, prisoners: number, pass_stones: number, compensation: number, komi: number, total: number, };

export type NodeData = {
/**
 * How many nodes back its parent is, unless it is the node before. An edit elsewhere leaves this as it is.
 */
back?: number,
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
move_number?: number,
/**
 * Unless it is the mover's opponent or, without a move, the same as in the parent.
 */
to_play?: Side, name?: string, comment?: string, position_valuation?: Valuation, move_valuation?: Valuation, value?: number, hotspot?: number, clocks?: Both<Clock>,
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
style: [boolean, boolean] | null,
/**
 * If the record is a problem, the rectangle that its picture is cropped to.
 */
problem: string | null, };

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

export type PieceNames = { letter: string, kanji: string, romaji: string, english: string, name_message: Message, abbreviation_message: Message,
/**
 * For tiers 1, 2 and 3, the squares that it reaches on an empty board, as steps forward and to the right from its
 * owner's seat. A line of any length is cut after four squares.
 */
reach: Array<Array<[number, number]>>, };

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
words?: string, words_message?: Message,
/**
 * What each has captured, a letter for each piece.
 */
captures?: Both<string>, check?: boolean,
/**
 * How the game has ended, in words.
 */
ending?: string, ending_message?: Message, winner?: Side, };

export type LegalMove = { text: string, letter: string, from: [number, number] | null, to: [number, number], is_capture: boolean,
/**
 * How it differs from other moves of the piece to that square.
 */
manner: string, manner_message: Message, };

/**
 * A position that some moves from a node would lead to.
 */
export type Trial = { node: GungiNode, moves: Array<LegalMove>,
/**
 * The moves on the board that the side which is not to move would have, were it its turn.
 */
waiting_moves: Array<LegalMove>, };

export type FileState = {
/**
 * Grows whenever the record changes.
 */
revision: number, name: string,
/**
 * Where a new file would go.
 */
folder: string, has_file: boolean, origin: Origin, game_count: number, is_edited: boolean, can_undo: boolean, can_redo: boolean,
/**
 * The ids of the writers who have something to redo.
 */
redoers: Array<string>, has_changed_on_disk: boolean,
/**
 * Its file has been moved or deleted.
 */
is_gone_from_disk: boolean,
/**
 * The user's choice.
 */
encoding: string | null, draft: DraftOffer | null, draft_failure: string | null,
/**
 * The ids and names of the other files that have unsaved edits.
 */
other_unsaved: Array<[number, string]>, };

/**
 * Where a record has come from.
 */
export type Origin = "file" | "archive" | "upload" | "nowhere";

/**
 * Unsaved edits from an earlier time.
 */
export type DraftOffer = {
/**
 * In seconds since 1970.
 */
written: number, is_of_this_version: boolean, };

export type Update = { overview: Overview,
/**
 * From the revision of the request.
 */
nodes: Patch,
/**
 * Where the change leads.
 */
node: number | null, now_illegal: Array<Finding>, note: string | null, note_message: Message | null,
/**
 * The `place` of the file that `save_game_as` has made.
 */
new_place: number | null, };

export type News = { state: FileState,
/**
 * Unless the tab has the latest revision.
 */
update: Update | null, };

/**
 * A node that is not listed is as before: below `same` under its own number, and from there on shifted by the
 * change in the count.
 */
export type Patch = { count: number, same: number, changed: Record<number, NodeData | undefined>, };

export type ChangeRequest = {
/**
 * The revision that the tab shows, in which node numbers are meant. Without a `writer`, it must be the latest.
 */
revision: number, action: Action, writer?: Writer, };

/**
 * Who asks for a change. It then goes through whatever others have changed elsewhere, and counts once if it is repeated.
 */
export type Writer = {
/**
 * Random, and the same for all of one tab's requests.
 */
id: string,
/**
 * What to call it before others, such as `iPad`.
 */
device: string,
/**
 * That in which a review is written for it.
 */
language?: string,
/**
 * Higher for each new request. A request that is sent again keeps its number.
 */
request: number,
/**
 * The revision in which the writer decided on the change. What others have written since is not replaced or deleted.
 */
seen: number,
/**
 * The id of the node that the action names, which then counts instead of its number.
 */
node_id?: number,
/**
 * An undo, a reload, a restored draft or a discard may take others' work along, as far as that was there in `seen`.
 */
insists?: boolean, };

export type Field = "name" | "comment";

export type Action = { "edit": { node: number, edits: Array<EditRequest>,
/**
 * It is undone together with the edit before it.
 */
continues?: boolean, } } | "undo" | "redo" | { "save": {
/**
 * Even over a file that has changed on disk.
 */
anyway?: boolean, } } | { "save_as": { name: string,
/**
 * With a node, only its branch is saved, and the open file stays what it is.
 */
branch: number | null, } } | { "save_game_as": { name: string, } } | "reload" | "restore_draft" | "discard" | { "read_as": string | null };

/**
 * The library's `Edit` and `BoardEdit`, whose reference says what each does. A valuation is spelled like `bad:2`, and
 * `info` takes a key of `Info.typed`.
 */
export type EditRequest = { "name": string } | { "comment": string } | { "typing": { field: Field, base: string, text: string, } } | { "position_valuation": string | null } | { "move_valuation": string | null } | { "value": number | null } | { "hotspot": number } | { "move": { how: Placing,
/**
 * An SGF point, `pass`, or SAN.
 */
text: string,
/**
 * Even if the rules of Go forbid it.
 */
forced?: boolean, } } | "delete_branch" | "delete_node" | { "reorder": number } | "make_main_line" | { "info": [string, string] } | { "tag": [string, string] } | { "stones": [string, Side | null] } | { "to_play": Side } | { "shape": [string, ShapeName | null] } | { "territory": [string, Side | null] } | { "label": [string, string] } | { "arrow": [string, boolean] } | { "line": [string, boolean] } | { "dimmed": string } | { "view": string } | { "move_number": number | null } | { "figure": string | null };

export type Placing = "play" | "correct" | "insert" | "mend";

export type ShapeName = "circle" | "cross" | "square" | "triangle" | "selected";

export type NewGame = { "go": { columns: number, rows: number, handicap: number, komi: number, } } | { "gungi": { mode: string, } } | { "sample": Sample } | { "opening": string };

export type Sample = "tour" | "reviewed" | "gungi" | "problems";

/**
 * It is a `Message` too.
 */
export type Refusal = { reason: Reason,
/**
 * In English.
 */
message: string,
/**
 * What would go, for the reason `others_work`.
 */
others_work?: Array<OthersWork>, };

export type Reason = "absent" | "stale" | "gone" | "others_work" | "illegal_move" | "changed_on_disk" | "needs_name" | "other";

/**
 * What one writer has done at one node.
 */
export type OthersWork = {
/**
 * That of the `Writer`, if one was named.
 */
device: string | null, game: number,
/**
 * Its number in the latest revision, unless it is gone or the whole file was replaced.
 */
node: number | null,
/**
 * The start of what was written into its name or its comment.
 */
text: string | null, };

export type Shelf = {
/**
 * Those with edits that are open here, and those with a draft from an earlier time.
 */
unsaved: Array<ShelfEntry>,
/**
 * The latest first.
 */
recent: Array<ShelfEntry>,
/**
 * Those of the folder that kifu was started in.
 */
nearby: Array<ShelfEntry>, };

export type ShelfEntry = {
/**
 * The id of its file.
 */
place: number,
/**
 * The game to show, or 0 for the first.
 */
game: number, name: string,
/**
 * Where its file is, or was.
 */
folder: string | null,
/**
 * Of an open game with unsaved edits, since new games all have one name.
 */
moves: number | null,
/**
 * When its draft was written, in seconds since 1970.
 */
written: number | null,
/**
 * The draft's file has been moved or deleted, so it opens as a record of its own.
 */
is_file_gone: boolean, };

export type Matches = { count: number, next: Array<NextRow>,
/**
 * The first of those with the next move that was asked for.
 */
hits: Array<Match>,
/**
 * Where a region has been looked for.
 */
region_place: RegionPlace | null,
/**
 * More games are still being listed.
 */
is_partial: boolean, };

export type ReviewState = { is_running: boolean, done: number, total: number,
/**
 * Once it has been written.
 */
summary: Summary | null,
/**
 * The record had all that the review says already, so there is nothing to undo.
 */
has_changed_nothing: boolean, failure: string | null, failure_message: Message | null,
/**
 * While the engine is starting, the last thing that it has said.
 */
starting: string | null,
/**
 * It has ended with a summary or a failure, and no tab has said that it is `seen`.
 */
is_unseen: boolean,
/**
 * The review that is running, if that is of another game.
 */
other: OtherReview | null, };

export type OtherReview = { place: number, number: number,
/**
 * Of its file.
 */
name: string, };

/**
 * Each takes the place of the one before.
 */
export type AnalysisReport = { analysis: Analysis | null,
/**
 * The engine's own move, if it was asked for one.
 */
choice: string | null,
/**
 * While the engine is starting, the last thing that it has said.
 */
starting: string | null, failure: string | null, failure_message: Message | null, is_last: boolean, };

export type Analysis = { to_play: Side,
/**
 * Black's lead, in points or in soldiers.
 */
value: number,
/**
 * Black's, from 0 to 1.
 */
win_rate: number, visits: number,
/**
 * Best first. There are none once a game of Gungi is over.
 */
candidates: Array<AnalyzedMove>,
/**
 * Of Go: rows from the top, of numbers from -1 for White to 1 for Black.
 */
ownership: Array<Array<number>> | null,
/**
 * Of Go: the stones whose points are expected to be the opponent's.
 */
dead: Array<string> | null, };

export type AnalyzedMove = { text: string, value: number, win_rate: number,
/**
 * For its player, beside the best move.
 */
loss: number, visits: number,
/**
 * The play that the engine expects, starting with this move.
 */
line: Array<string>,
/**
 * Of Gungi: the moves of the line.
 */
ways: Array<Way> | null, };

export type Way = {
/**
 * The piece's, as in a FEN of Black's.
 */
letter: string,
/**
 * Rank and file. A piece from the hand has none.
 */
from: [number, number] | null, to: [number, number], };

export type Level = "beginner" | "casual" | "club" | "full";

/**
 * What the host has found of KataGo, and how it would run it.
 */
export type EngineSetup = { program: string | null,
/**
 * Such as `1.16.4`, and `OpenCL` or `Eigen`, if the program says.
 */
version: string | null, backend: string | null, is_on_cpu: boolean, networks: Array<Network>,
/**
 * With each choice filled in, unless there is no network.
 */
choices: EngineChoices,
/**
 * Why it cannot be started.
 */
problem: string | null, problem_message: Message | null, };

export type Network = { path: string,
/**
 * Such as `kata1-b18c384nbt`.
 */
name: string, bytes: number,
/**
 * It is too large for a KataGo that has no graphics card.
 */
is_slow: boolean, };

/**
 * What is left out stays as it is. Nothing here can name a program.
 */
export type EngineChoices = {
/**
 * The `path` of a network that has been found.
 */
network?: string | null, visits?: number | null, threads?: number | null, batch?: number | null, };

export type Summary = {
/**
 * With its network and its effort.
 */
engine: string, engine_message: Message,
/**
 * What losses and values are counted in.
 */
unit: string, unit_message: Message, players: [PlayerSummary, PlayerSummary], turning_points: Array<TurningPoint>,
/**
 * What had to be assumed, and the engine's warnings.
 */
notes: Array<string>, note_messages: Array<Message>, };

export type PlayerSummary = { color: Side, name: string | null, very_bad: number, bad: number, doubtful: number, good: number, average_loss: number | null, };

export type TurningPoint = { node: number, move_number: number, color: Side,
/**
 * The move, as players call it.
 */
label: string, name: string, hotspot: number,
/**
 * Before and after the move.
 */
values: [number, number], };

export type NextRow = {
/**
 * The rank and file that a Gungi move goes to.
 */
to: [number, number] | null,
/**
 * Each year that has any of its games, with their number.
 */
years: Array<[number, number]>, color: Side,
/**
 * An SGF point, `pass`, or Gungi's SAN.
 */
text: string,
/**
 * Among the games with a winner, from 0 to 1.
 */
win_rate: number | null, games: number,
/**
 * Those in which no move elsewhere came first.
 */
at_once: number,
/**
 * For the player who made the move.
 */
wins: number, losses: number, };

export type Match = { entry: CatalogEntry, node: number,
/**
 * The corners of the pattern in that game.
 */
region: string | null,
/**
 * That game's board looks like the one that was searched from if its left and right are swapped, or not, and it is
 * then turned clockwise by so many quarters.
 */
is_mirrored: boolean, turns: number, };

/**
 * Where a line leaves the collection.
 */
export type Novelty = {
/**
 * That of the first move after which no other game has the position. Without one, `shared` is as far as can be told.
 */
node: number | null,
/**
 * The last node with a move before it.
 */
shared: number | null,
/**
 * More games are still being listed.
 */
is_partial: boolean, };

/**
 * Which games of the catalog a filter admits.
 */
export type Admitted = {
/**
 * A `1` or a `0` for each game that has been listed.
 */
games: string,
/**
 * That of the catalog.
 */
version: number, };

/**
 * Where a region is looked for.
 */
export type RegionPlace = "corner" | "side" | "anywhere";

/**
 * A game must meet each criterion that is given.
 */
export type GameFilter = {
/**
 * Words that its row shows.
 */
text?: string,
/**
 * As `kifu find --player` takes it.
 */
player?: string,
/**
 * That player's.
 */
color?: Side,
/**
 * As `--date`, `--rank` and `--event` take them.
 */
date?: string, rank?: string, event?: string, result?: WantedResult,
/**
 * The folder or the archive that its file is in.
 */
folder?: string, };

/**
 * `won` and `lost` are said of the filter's player.
 */
export type WantedResult = "black" | "white" | "draw" | "won" | "lost";

export type Message = { id: string, args?: Record<string, Argument> };

export type Argument = string | number | Message | Array<Message>;

export type GameData = Overview & { nodes: Array<NodeData> };
