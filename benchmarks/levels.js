// Matches between each level of the opponent and the one below, through the routes that the app uses.
// usage: node levels.js go|gungi GAMES [SIZE | MODE]

import { serve } from "./viewing.js";

const LEVELS = ["beginner", "casual", "club", "full"];
/** A game that is longer counts as drawn. */
const MOST_MOVES = 600;
const [kind, games, board] = process.argv.slice(2);
const side = Number(board ?? 9);
const NEW_GAME =
  kind === "go"
    ? { go: { columns: side, rows: side, handicap: 0, komi: 6.5 } }
    : { gungi: { mode: board ?? "advanced" } };
const { server, url } = await serve();

/**
 * The answer, or the last of several.
 * @param {string} route
 * @param {object} [body]
 */
async function ask(route, body) {
  const response = await fetch(url + route, body && { method: "POST", body: JSON.stringify(body) });
  const answer = JSON.parse((await response.text()).trim().split("\n").at(-1) ?? "");
  if (!response.ok || answer.failure) throw new Error(answer.message ?? answer.failure);
  return answer;
}

/**
 * Go is counted as the app does it, with KataGo's dead stones.
 * @param {Record<string, string>} levels Of Black and White.
 * @param {number} seed
 * @returns {Promise<{ winner: string | undefined, moves: number }>}
 */
async function play(levels, seed) {
  const game = `files/${await ask("files", NEW_GAME)}/games/1`;
  let { revision } = (await ask(game)).state;
  let toPlay = kind === "go" ? "black" : "white";
  let passes = 0;
  for (let node = 0; node < MOST_MOVES; node++) {
    if (passes === 2) {
      const { analysis } = await ask(`${game}/analysis?node=${node}&once=true`);
      const { black, white } = await ask(`${game}/count?node=${node}&dead=${analysis.dead.join()}`);
      return { winner: black.total > white.total ? "black" : "white", moves: node };
    }
    const { choice } = await ask(`${game}/analysis?node=${node}&level=${levels[toPlay]}&seed=${1000 * seed + node}`);
    const action = { edit: { node, edits: [{ move: { how: "play", text: choice, forced: true } }] } };
    ({ revision } = (await ask(game, { revision, action })).overview.state);
    passes = choice === "pass" ? passes + 1 : 0;
    toPlay = toPlay === "black" ? "white" : "black";
    if (kind === "go") continue;
    const { ending, winner, fen } = (await ask(`${game}/trial?node=${node + 1}`)).node;
    if (ending) return { winner, moves: node + 1 };
    // A player who is still drafting may move twice.
    toPlay = fen.split(" ")[2] === "w" ? "white" : "black";
  }
  return { winner: undefined, moves: MOST_MOVES };
}

try {
  for (const [index, higher] of LEVELS.slice(1).entries()) {
    const lower = LEVELS[index];
    const tally = { won: 0, drawn: 0, lost: 0, moves: 0 };
    for (let seed = 0; seed < Number(games); seed++) {
      const [own, other] = seed % 2 === 0 ? ["black", "white"] : ["white", "black"];
      const { winner, moves } = await play({ [own]: higher, [other]: lower }, seed);
      if (winner === undefined) tally.drawn++;
      else tally[winner === own ? "won" : "lost"]++;
      tally.moves += moves;
    }
    const length = Math.round(tally.moves / Number(games));
    console.log(
      `${higher} against ${lower}: ${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost; ${length} moves a game`,
    );
  }
} finally {
  server.kill();
}
