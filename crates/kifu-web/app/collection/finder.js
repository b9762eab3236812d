// Exploring a collection: the board shows what was played next, and a touch plays it. A drag asks for a region instead.

import { FinderPanel } from "kifu/app/collection/finder-panel.js";
import { Lookup } from "kifu/app/collection/lookup.js";
import { MOST_MOVES, percentOf } from "kifu/app/collection/next-moves.js";
import { markInHistory, wayToTable } from "kifu/app/state/address.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { key, letters, point, rectangle } from "kifu/board/go/points.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { ReadingMode } from "kifu/app/read/mode.js" */
/** @import { Exploring, Visit } from "kifu/app/state/address.js" */
/** @import { Mode, Touch } from "kifu/app/state/modes.js" */
/** @import { NextRow } from "kifu/backend/data.js" */
/** @import { Target } from "kifu/board/board.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

const MAGNIFIER = { name: "find", path: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.3 15.3 20.5 20.5" };

/** @implements {Mode} */
class ExploringMode {
  keepsTriedMoves = true;
  shunsAnalysis = true;
  #workspace;
  #reading;
  #visit;
  #lookup;
  #panel;

  /**
   * @param {Workspace} workspace
   * @param {ReadingMode} reading Moves are made as it makes them.
   * @param {Visit} visit
   */
  constructor(workspace, reading, visit) {
    const { backend, reader, modes } = workspace;
    this.#workspace = workspace;
    this.#reading = reading;
    this.#visit = visit;
    this.#lookup = new Lookup(backend, reader, visit);
    this.#panel = new FinderPanel(workspace, this.#lookup, visit, {
      play: (move) => this.#playFound(move),
      chooseRegion: (region) => this.#chooseRegion(region),
      close: () => this.#close(),
    });
    reader.watchEarly(() => modes.current === this && this.#lookup.follow());
  }

  /** An empty board has nothing to read, so that leads back to the table. */
  #close() {
    if (this.address.blank) location.assign(wayToTable().href);
    else this.#workspace.modes.toggle(this);
  }

  /** An empty board is no longer that once it has been edited. */
  get address() {
    const { game, scratch } = this.#workspace.reader;
    const blank = game.count === 1 && !game.data.state?.is_edited ? this.#visit.blank : null;
    return { exploring: { after: scratch.texts, region: this.#lookup.region }, blank };
  }

  /** @param {Exploring | null | undefined} exploring What an address says. */
  async follow(exploring) {
    const { modes } = this.#workspace;
    if (!exploring) return modes.current === this ? modes.toggle(this) : undefined;
    this.#lookup.region = exploring.region;
    modes.enter(this);
    await this.#reading.tryLine(exploring.after).catch(complain);
  }

  enter() {
    this.#workspace.element.classList.add("searching");
    this.#workspace.side.append(this.#panel);
  }

  /** @param {Mode} next */
  leave(next) {
    this.#lookup.stop();
    this.#reading.leave(next);
    this.#workspace.element.classList.remove("searching");
    this.#panel.remove();
  }

  /** The most frequent continuations of the position that is shown. */
  get #moves() {
    const { isCurrent, latest } = this.#lookup;
    return (isCurrent && latest?.next.slice(0, MOST_MOVES)) || [];
  }

  /** @param {Touch} touch */
  touch(touch) {
    if (touch.kind === "target") this.#playFound(this.#moves[touch.id]);
    else if (touch.kind === "piece") this.#reading.touch(touch);
    else if (key(touch.from) === key(touch.to)) this.#play([letters(touch.to)]);
    else this.#chooseRegion(rectangle(touch.from, touch.to));
  }

  /**
   * In a region the same player may have gone on, while the other played elsewhere.
   * @param {NextRow | undefined} move
   */
  #playFound(move) {
    if (!move || !this.#lookup.isCurrent) return;
    const { game, toPlay } = this.#workspace.reader;
    this.#play(game.go && move.color !== toPlay ? ["pass", move.text] : [move.text]);
  }

  /** @param {string[]} moves */
  #play(moves) {
    markInHistory();
    this.#reading.tryLine(moves).catch(complain);
  }

  /** @param {string | null} region */
  #chooseRegion(region) {
    markInHistory();
    this.#lookup.region = region;
    this.#workspace.reader.changed();
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    const targets = this.#moves.flatMap((move, index) =>
      move.text === "pass" ? [] : { ...this.#target(move, index), point: point(move.text) },
    );
    return { ...view, targets, region: this.#lookup.region, gesture: "region" };
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const targets = this.#moves.flatMap((move, index) =>
      move.to ? { ...this.#target(move, index), square: move.to } : [],
    );
    return { ...this.#reading.gungiView(view), targets };
  }

  /**
   * @param {NextRow} move
   * @param {number} index
   * @returns {Target}
   */
  #target(move, index) {
    const all = this.#lookup.latest?.next ?? [move];
    const weight = move.games / all[0].games;
    return { id: index, kind: "next-move", side: move.color, text: percentOf(move, all), isChosen: false, weight };
  }
}

/**
 * It resolves once the board has what the address asks for.
 * @param {Workspace} workspace
 * @param {ReadingMode} reading
 * @param {Visit} visit
 */
export async function addFinding(workspace, reading, visit) {
  const { header, keys, modes } = workspace;
  const mode = new ExploringMode(workspace, reading, visit);
  const does = say("app.collection.find.key");
  header.addMode({ mode, icon: MAGNIFIER, name: say("app.collection.find.mode"), does, key: "S" });
  keys.add([{ name: "s", cap: "S", does, action: () => modes.toggle(mode) }]);
  visit.followers.push(({ exploring }) => mode.follow(exploring));
  await mode.follow(visit.awaited?.exploring);
}
