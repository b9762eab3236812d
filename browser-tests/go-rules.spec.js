// The one rule that is written twice: what the page says of a stone must be what the library says.

import { execFileSync } from "node:child_process";
import { expect, PROGRAM, test } from "./app.js";

/** Runs in the page. Plays at random, and gives each move with the position after it or the rule that forbids it. */
async function playAtRandom({ width, height, seed }) {
  const { placeStone } = await import("kifu/app/state/go-rules.js");
  let random = seed;
  const below = (bound) => {
    random = (random * 48271) % 2147483647;
    return random % bound;
  };
  let position = { stones: new Uint8Array(width * height), captures: { black: 0, white: 0 }, loneCapture: null };
  let side = "black";
  return Array.from({ length: 1500 }, () => {
    const retaking = position.loneCapture && below(2) === 0 && position.loneCapture.taken;
    const point = below(30) === 0 ? null : retaking || { x: below(width), y: below(height) };
    const after = point ? placeStone(position, width, side, point) : { ...position, loneCapture: null };
    const move = { side, point, fault: typeof after === "string" ? after : null };
    if (move.fault) return move;
    position = after;
    side = side === "black" ? "white" : "black";
    return { ...move, after: { ...after, stones: [...after.stones] } };
  });
}

/** Runs in the page. The positions of the main line, as they are added up from what the backend sends. */
async function recordedPositions() {
  const { Game } = await import("kifu/app/state/game.js");
  const game = new Game(await (await fetch("files/0/games/1")).json());
  return Array.from({ length: game.mainEnd }, (_, before) => {
    const { stones, captures, loneCapture } = game.go.at(before + 1);
    return { stones: [...stones], captures, loneCapture };
  });
}

function asNode({ side, point }) {
  return `;${side[0].toUpperCase()}[${point ? String.fromCharCode(97 + point.x, 97 + point.y) : ""}]`;
}

for (const [width, height, seed] of [
  [6, 6, 1],
  [4, 7, 2],
  [9, 9, 3],
]) {
  test(`captures, ko and suicide agree in a random game on ${width}×${height} @program`, async ({
    page,
    view,
    file,
  }) => {
    await view(file("(;)"));
    const moves = await page.evaluate(playAtRandom, { width, height, seed });
    const root = `(;FF[4]SZ[${width === height ? width : `${width}:${height}`}]`;
    const legal = moves.filter(({ fault }) => !fault);
    await view(file(`${root}${legal.map(asNode).join("")})`, "legal.sgf"));
    expect(await page.evaluate(recordedPositions)).toEqual(legal.map(({ after }) => after));

    // Each forbidden move ends a game of its own, in which the library must find that fault and no other.
    const games = [];
    let line = root;
    for (const move of moves) {
      if (move.fault) games.push(`${line}${asNode(move)})`);
      else line += asNode(move);
    }
    const report = execFileSync(PROGRAM, ["check", "--json", file([...games, `${line})`].join("\n"), "faults.sgf")]);
    const expected = moves.filter(({ fault }) => fault).map(({ fault }, index) => `${index + 1} illegal-${fault}`);
    const found = String(report)
      .trim()
      .split("\n")
      .map((text) => JSON.parse(text));
    expect(found.map(({ number, code }) => `${number} ${code}`)).toEqual(expected);
    expect(new Set(found.map(({ code }) => code)).size).toBe(3);
  });
}
