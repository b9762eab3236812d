import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter, NO_CRITERIA } from "kifu/app/state/filter.js";
import { Game } from "kifu/app/state/game.js";
import { gameData } from "./support.js";

const BAD = { kind: "bad", emphasis: 1 };
// Nodes 0 to 4 are the main line, and 5 is a variation after node 2.
const GAME = new Game(
  gameData([
    { black: "aa", comment: "Die große Leiter", move_valuation: { kind: "good", emphasis: 1 } },
    { white: "bb", name: "Leiter", hotspot: 1, move_valuation: BAD },
    [
      { black: "cc", move_valuation: { kind: "doubtful", emphasis: 1 } },
      { white: "dd", hotspot: 2, go: { dimmed: "" } },
    ],
    [{ black: "ee", move_valuation: BAD }],
  ]),
);
const LINE = [0, 1, 2, 3, 4];

function filterBy(criteria) {
  return Object.assign(new Filter(GAME), { criteria: { ...NO_CRITERIA, ...criteria } });
}

const nodes = (criteria) => filterBy(criteria).select(LINE).nodes;

test("kinds add up, unless every one is needed", () => {
  assert.deepEqual(nodes({ kinds: ["hotspot", "mistake"] }), [2, 3, 4]);
  assert.deepEqual(nodes({ kinds: ["hotspot", "mistake"], needsEveryKind: true }), [2]);
});

test("a side narrows, and all variations widen", () => {
  assert.deepEqual(nodes({ kinds: ["mistake"], side: "black" }), [3]);
  assert.deepEqual(nodes({ kinds: ["mistake"], side: "black", everywhere: true }), [3, 5]);
});

test("a text is sought only in names and comments, folded", () => {
  assert.deepEqual(
    ["leiter", "LEITER GROSSE", "c7"].map((text) => nodes({ text })),
    [[1, 2], [1], []],
  );
});

test("each count holds under the other criteria", () => {
  const { counts, total } = filterBy({ kinds: ["mistake"], side: "white" }).select(LINE);
  assert.deepEqual(counts, {
    hotspot: 2,
    comment: 0,
    name: 1,
    position: 0,
    mistake: 1,
    good: 0,
    markup: 1,
    branch: 1,
    black: 1,
    white: 1,
  });
  assert.equal(total, 5);
});

test("blanks and the scope alone are no filter", () => {
  assert.deepEqual(
    [{ text: " " }, { everywhere: true }, { side: "black" }].map((criteria) => filterBy(criteria).isOn),
    [false, false, true],
  );
});

test("another line is sifted anew", () => {
  const filter = filterBy({ kinds: ["mistake"] });
  assert.deepEqual(filter.select(LINE).nodes, [2, 3]);
  assert.deepEqual(filter.select([0, 1, 2, 5]).nodes, [2, 5]);
});
