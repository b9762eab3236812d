// All that the app can ask for. Nothing outside this folder knows where the answers come from.

/** @import { Action, Admitted, AnalysisReport, Catalog, ChangeRequest, CountData, EngineChoices, EngineSetup, GameData, GameFilter, LegalMove, Level, Matches, Message, NewGame, News, Novelty, OthersWork, Reason, ReviewState, SetQuery, Shelf, Trial, Update, Writer } from "kifu/backend/data.js" */

/**
 * @typedef {object} GameId
 * @property {number} place Its file's place among those that are open.
 * @property {number} number Its number in the file, or 0 for the first that can be shown.
 */

/**
 * @typedef {object} MatchQuery
 * @property {number} node
 * @property {number} node_id
 * @property {string | null} after Tried moves, with spaces between them.
 * @property {string | null} region Two corners; without them, the whole position.
 * @property {number} most How many games are listed.
 * @property {boolean} partial While the games are still being listed, those so far will do.
 * @property {boolean} is_mirrored The board is shown so, as a `Match` has it. That chooses among next moves that are alike.
 * @property {number} turns
 */

/**
 * What is `null` is as the record says, or as kifu judges.
 * @typedef {object} CountQuery
 * @property {number} node_id
 * @property {string | null} rules
 * @property {number | null} komi
 * @property {string | null} dead Points that are joined by commas.
 */

/**
 * @typedef {object} AnalysisQuery
 * @property {number} node_id
 * @property {string} [after] Tried moves, with spaces between them.
 * @property {boolean} [once] One answer with the usual effort, and not many that get deeper.
 * @property {Level} [level] Asks for the engine's own move.
 * @property {number} [seed] Which moves a level overlooks.
 */

/**
 * An engine's reports, as they come. They end after the last, or fail; the signal stops the engine, and fails them too.
 * @typedef {AsyncIterable<AnalysisReport>} Reports
 */

/**
 * The KataGo of the computer that the backend runs on.
 * @typedef {object} KataGo
 * @property {() => Promise<EngineSetup>} setup
 * @property {(choices: EngineChoices) => Promise<EngineSetup>} choose
 * @property {(signal: AbortSignal) => Reports} test
 */

/**
 * @typedef {object} DrawingQuery
 * @property {number | null} node_id Without one, the whole game as a booklet.
 * @property {"png" | "svg" | "pdf" | "txt"} format
 * @property {"color" | "print"} style
 * @property {boolean} coordinates
 * @property {"a4" | "letter"} paper
 * @property {"recent" | "all"} [numbers]
 * @property {boolean} [sign] That of the last move's valuation.
 * @property {"black" | "white"} [seat]
 * @property {number} [turns]
 * @property {string} [after] Tried moves, with spaces between them.
 * @property {string} [moves] A figure, such as "1-50".
 * @property {boolean} [renumber]
 * @property {string} [region] Such as "K10-T19", or `auto` or `whole`.
 * @property {boolean} [variations]
 * @property {string} [worksheet] Its title.
 * @property {string} [language] That of titles and captions.
 */

/**
 * @typedef {object} Drawing
 * @property {Blob} picture
 * @property {Message | null} advice What it lacks.
 * @property {{ label: string, apply: () => Promise<void> }} [remedy] It resolves once drawing again is worth a try.
 */

/**
 * The site's ways to files, which then stay in its library. Each shows what it has opened.
 * @typedef {object} Device
 * @property {() => void} chooseFiles
 * @property {() => void} chooseFolder
 * @property {(transfer: DataTransfer) => void} take Files or folders that were dropped or pasted.
 * @property {(text: string) => boolean} takeLink Opens pasted text if it is a link that holds a record, and says whether it was.
 * @property {() => Promise<void>} chooseAliases Asks for a file of the players' other names, and keeps it.
 * @property {string} hint What becomes of them.
 */

/** @typedef {{ read: () => Promise<unknown>, write: (value: unknown) => Promise<unknown> }} ProgressStore It starts with `null`. */

/**
 * A request that fails is rejected with `Refused`.
 * @typedef {object} Backend
 * @property {boolean} isReadOnly It then answers only `catalog`, `game`, and `record` for a whole file.
 * @property {Device} [device]
 * @property {ProgressStore} [progress] That of the computer that the backend runs on.
 * @property {KataGo} [kataGo]
 * @property {(from: number) => Promise<Catalog>} catalog The games that have been listed, after the first `from`.
 * @property {(filter: GameFilter) => Promise<Admitted>} admitted
 * @property {() => Promise<Shelf>} shelf
 * @property {(id: GameId) => Promise<GameData>} game
 * @property {(id: GameId, nodeId: number | null) => Promise<Blob>} record The game's file, or the branch of a node.
 * @property {(id: GameId, language: string) => Promise<Blob>} exportedPage The language is that of its preview.
 * @property {(id: GameId, since: number) => Promise<News>} news What has changed since a revision.
 * @property {(id: GameId, stem: string) => Promise<string>} freeName A name that a new file beside this one can have.
 * @property {(id: GameId, request: ChangeRequest) => Promise<Update | null>} change
 * @property {(id: GameId, nodeId: number) => Promise<LegalMove[]>} legalMoves
 * @property {(id: GameId, nodeId: number, moves: string[]) => Promise<Trial>} trial Where moves of Gungi would lead.
 * @property {(id: GameId, query: CountQuery) => Promise<CountData>} count
 * @property {(id: GameId, query: AnalysisQuery, signal: AbortSignal) => Reports} analysis
 * @property {(id: GameId, nodeId: number, moves: string[]) => Promise<string>} opening A record to play on from there.
 * @property {(id: GameId, query: MatchQuery & GameFilter, signal: AbortSignal) => Promise<Matches>} matches
 * @property {(id: GameId, nodeId: number, filter: GameFilter) => Promise<Novelty>} novelty For the line through a node.
 * @property {(id: GameId, query: DrawingQuery) => Promise<Drawing>} drawing
 * @property {(id: GameId) => Promise<ReviewState>} reviewState
 * @property {(id: GameId, writer: Writer) => Promise<ReviewState>} startReview
 * @property {(id: GameId) => Promise<ReviewState>} cancelReview
 * @property {(id: GameId) => Promise<ReviewState>} markReviewSeen
 * @property {(query: SetQuery) => Promise<Drawing>} problemSet Its `picture` is the page or the worksheet.
 * @property {(file: File) => Promise<number>} openFile Gives the file's place.
 * @property {(game: NewGame) => Promise<number>} newGame Gives its file's place.
 */

/** @param {Action} action */
export function isSaving(action) {
  return typeof action === "object" && ("save" in action || "save_as" in action || "save_game_as" in action);
}

export class Refused extends Error {
  /**
   * @param {Reason | "unreachable"} reason
   * @param {Message} why
   * @param {OthersWork[]} othersWork What an undo would take along.
   */
  constructor(reason, why, othersWork = []) {
    super(why.id);
    this.reason = reason;
    this.why = why;
    this.othersWork = othersWork;
  }
}
