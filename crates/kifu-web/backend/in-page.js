// The backend of an exported page. The answers lie in the page, in elements that are named after the server's routes.

import { Refused } from "kifu/backend/backend.js";

/** @import { Backend } from "kifu/backend/backend.js" */
/** @import { Catalog } from "kifu/backend/data.js" */

/**
 * @param {Document} page
 * @returns {Backend | null} None if the page holds no records.
 */
export function inPageBackend(page) {
  if (!page.getElementById("files")) return null;

  /** @param {string} id */
  function block(id) {
    const element = page.getElementById(id);
    if (!element) throw new Refused("absent", { id: "app.refusal.not-in-page" });
    return element.textContent;
  }

  /** @returns {Catalog} */
  function wholeCatalog() {
    return JSON.parse(block("files"));
  }

  return {
    isReadOnly: true,
    catalog: async (from) => {
      const catalog = wholeCatalog();
      return { ...catalog, games: catalog.games.slice(from) };
    },
    game: async ({ place, number }) => {
      const shown = number || wholeCatalog().games.find((entry) => entry.place === place)?.number;
      return JSON.parse(block(`files/${place}/games/${shown}`));
    },
    record: async ({ place }, nodeId) => {
      if (nodeId !== null) return refuse();
      const bytes = Uint8Array.from(atob(block(`files/${place}`)), (byte) => byte.charCodeAt(0));
      return new Blob([bytes], { type: "application/octet-stream" });
    },
    exportedPage: refuse,
    admitted: refuse,
    shelf: refuse,
    news: refuse,
    freeName: refuse,
    change: refuse,
    legalMoves: refuse,
    trial: refuse,
    count: refuse,
    analysis: () => ({ [Symbol.asyncIterator]: () => ({ next: refuse }) }),
    opening: refuse,
    matches: refuse,
    novelty: refuse,
    drawing: refuse,
    problemSet: refuse,
    reviewState: refuse,
    startReview: refuse,
    cancelReview: refuse,
    markReviewSeen: refuse,
    openFile: refuse,
    newGame: refuse,
  };
}

function refuse() {
  return Promise.reject(new Refused("other", { id: "app.refusal.read-only" }));
}
