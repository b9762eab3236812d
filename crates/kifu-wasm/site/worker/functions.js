// All that a page can ask of the worker.

import * as press from "kifu-modules/press.js";
import { newRecord } from "kifu-modules/workbench.js";
import { refusal } from "kifu-wasm/shared/calls.js";
import { forASlice, pause } from "kifu-wasm/site/worker/host.js";
import * as housekeeping from "kifu-wasm/site/worker/housekeeping.js";
import { addUnnamed, editedBefore, importFiles, unpackArchive } from "kifu-wasm/site/worker/importing.js";
import { isFont, nameOf } from "kifu-wasm/site/worker/paths.js";
import { Watches } from "kifu-wasm/site/worker/watches.js";

/** @import { Message, NewGame } from "kifu/backend/data.js" */
/** @import { Search } from "kifu-modules/workbench.js" */
/** @import { Bytes } from "kifu-wasm/site/worker/database.js" */
/** @import { Desk, Host } from "kifu-wasm/site/worker/host.js" */
/** @import { Chosen } from "kifu-wasm/site/worker/importing.js" */

/** @typedef {{ type: string, bytes: Bytes, advice: Message | null, isGoneFromDisk?: boolean }} Answer */
/** @typedef {{ order: string, name: string, record: Bytes, encoding?: string }} PrintOrder */

/**
 * The workbench's `Request`, as JSON spells it.
 * @typedef {"shelf" | { catalog: { from: number } } | { admitted: unknown } | { set: unknown } | { game: [{ file_id: number, number: number }, unknown] }} Request
 */

/** @typedef {ReturnType<typeof workerFunctions>} WorkerFunctions */

/**
 * @param {Desk} desk
 * @param {Request} request
 * @returns {Promise<{ answer: Answer, search?: Search, print?: PrintOrder, watch?: number }>} One of them.
 */
async function handle({ bench, library }, request) {
  const handled = await library.during(pathOf(bench, request), () => bench.handle(JSON.stringify(request)));
  return { ...handled, answer: handled.answer && { ...handled.answer, isGoneFromDisk: library.isGoneFromDisk } };
}

/**
 * @param {Desk["bench"]} bench
 * @param {Request} request
 */
function pathOf(bench, request) {
  return typeof request === "object" && "game" in request ? bench.pathOf(request.game[0].file_id) : undefined;
}

/**
 * @param {Host} host
 * @param {() => Promise<void>} loadPress
 */
export function workerFunctions(host, loadPress) {
  /** @type {Set<string>} The searches that a page still waits for. */
  const wanted = new Set();
  const watches = new Watches(host);

  /**
   * @param {Search} search
   * @param {string} token
   * @returns {Promise<Answer>}
   */
  async function finishSearch(search, token) {
    try {
      while (wanted.has(token)) {
        const answer = await host.turn(({ bench }) => forASlice(() => bench.search(search)));
        if (answer) return answer;
        await pause();
      }
      throw new Error("nobody waits for the search any more");
    } finally {
      search.free();
    }
  }

  /**
   * @param {PrintOrder} print
   * @returns {Promise<Answer>}
   */
  async function finishPrint({ order, name, record, encoding }) {
    await loadPress();
    return host.turn(({ library: { files } }) => {
      const fonts = () => files.all().flatMap(({ path }) => (isFont(path) ? [files.read(path)] : []));
      return press.print(order, name, record, encoding, fonts);
    });
  }

  /** @param {(desk: Desk) => Promise<void> | void} change */
  function behindTheWorkbench(change) {
    return host.turn(async (desk) => {
      await change(desk);
      host.startAnew();
    });
  }

  return {
    /**
     * @param {Request} request
     * @param {string} token What a search is ended by.
     */
    async ask(request, token = "") {
      wanted.add(token);
      try {
        const { answer, search, print } = await host.turn((desk) => handle(desk, request));
        if (search) return await finishSearch(search, token);
        return print ? await finishPrint(print) : answer;
      } finally {
        wanted.delete(token);
      }
    },

    /** @param {string} token */
    endSearch: (token) => void wanted.delete(token),

    /**
     * A request that is answered with an engine's reports.
     * @param {Request} request
     * @param {string} token
     */
    startWatch: (request, token) => watches.start(token, async (desk) => (await handle(desk, request)).watch),

    /** @param {string} token */
    nextReport: (token) => watches.next(token),

    /** @param {string} token */
    endWatch: (token) => watches.end(token),

    /**
     * A request that saves. Unless the disk has got the file, it comes back as `copy`.
     * @param {Request} request
     */
    save: (request) =>
      host.turn(async (desk) => {
        const { bench, library } = desk;
        const { answer } = await handle(desk, request);
        const path = library.created ?? pathOf(bench, request) ?? "";
        const wasGone = library.isGoneFromDisk && !library.created;
        if (wasGone) await library.restoreOnDisk(path);
        const isOnDisk = library.files.get(path)?.link;
        const copy = isOnDisk ? null : new File([library.read(path)], nameOf(path));
        return { answer: { ...answer, isGoneFromDisk: false }, copy, wasGone };
      }),

    /**
     * What the browser must give access to before a file can be saved. Only a page may ask the user.
     * @param {number} place
     */
    linkOf: (place) => host.turn(({ bench, library }) => library.files.get(bench.pathOf(place) ?? "")?.link ?? null),

    /**
     * Whether the library has records besides this file.
     * @param {number} place
     */
    hasOthers: (place) =>
      host.turn(({ bench, library }) => {
        const own = bench.pathOf(place);
        return library.recordFiles().some(({ path, isArchive }) => path !== own || isArchive);
      }),

    /** @param {NewGame} game */
    newGame: (game) =>
      host.turn((desk) => {
        const { name, bytes } = newRecord(JSON.stringify(game));
        return addUnnamed(desk, name, bytes);
      }),

    /**
     * @param {string} name
     * @param {Bytes} bytes
     */
    openUnnamed: (name, bytes) => host.turn((desk) => editedBefore(desk, name, bytes) ?? addUnnamed(desk, name, bytes)),

    /** @param {Chosen[]} chosen */
    importFiles: (chosen) => host.turn((desk) => importFiles(desk, chosen)),

    /** @param {File} file */
    async addFont(file) {
      await loadPress();
      const isUsable = isFont(file.name) && press.isFont(new Uint8Array(await file.arrayBuffer()));
      if (!isUsable) throw refusal("app.site.font.unusable", { name: file.name });
      await host.turn((desk) => importFiles(desk, [{ path: file.name, source: file }]));
    },

    /** @param {File} file */
    async setAliases(file) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      await host.turn(({ bench, database }) => {
        database.set("aliases", bytes);
        bench.setAliases(bytes);
      });
    },

    /** @param {string} path */
    placeOf: (path) => host.turn(({ bench }) => bench.idOf(path)),

    /** @param {string} folder */
    entries: (folder) => host.turn((desk) => housekeeping.entries(desk, folder)),

    /**
     * @param {string} path
     * @param {string} name
     */
    rename: (path, name) => behindTheWorkbench((desk) => housekeeping.rename(desk, path, name)),

    /** @param {string} path */
    remove: (path) => behindTheWorkbench((desk) => housekeeping.remove(desk, path)),

    /** @param {string} path */
    unpack: (path) => host.turn((desk) => unpackArchive(desk, path)),

    /**
     * @param {string} path
     * @param {string} unsavedFolder
     */
    packed: (path, unsavedFolder) => host.turn((desk) => housekeeping.packed(desk, path, unsavedFolder)),

    /** @param {string} unsavedFolder */
    packedLibrary: (unsavedFolder) => host.turn((desk) => housekeeping.packedLibrary(desk, unsavedFolder)),
  };
}
