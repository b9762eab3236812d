import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "kifu/app/state/game.js";
import { Reader } from "kifu/app/state/reader.js";
import { settings } from "kifu/app/state/settings.js";
import { alternativesToMistake, offeredVariations, recordedMoves } from "kifu/app/state/variations.js";
import { gameData } from "./support.js";

const BAD = { move_valuation: { kind: "bad", emphasis: 1 } };

function readerAt(node, line, more = {}) {
  const reader = new Reader(new Game({ ...gameData(line), ...more }));
  reader.goTo(node);
  return reader;
}

function walk(reader, ...counts) {
  return counts.map((count) => {
    reader.step(count);
    return reader.node;
  });
}

test("a variation's letter is the label on its point, and no other takes a label's letter", () => {
  const letters = (labels) =>
    offeredVariations(readerAt(1, [{ go: { marks: { labels } } }, ["Baa"], ["Bbb"], ["Bcc"]])).map(
      ({ letter }) => letter,
    );
  assert.deepEqual(letters([]), ["A", "B", "C"]);
  assert.deepEqual(letters(["aaA", "bbC", "ccB"]), ["A", "C", "B"]);
  assert.deepEqual(letters(["cca", "ddB"]), ["C", "D", "a"]);
  assert.deepEqual(letters(["aathe vital point"]), ["A", "B", "C"]);
});

test("a mistake at the root has no alternatives", () => {
  const data = gameData(["Wee"]);
  data.nodes[0] = { black: "cc", ...BAD };
  assert.deepEqual(alternativesToMistake(new Reader(new Game(data))), []);
});

test("a recorded move is found behind a comment, but not behind a setup", () => {
  const reader = readerAt(0, [[{ comment: "first" }, "Baa"], [{ go: { black: "eeee" } }, "Bbb"], ["Bcc"]]);
  assert.deepEqual(recordedMoves(reader), [2, 5]);
  reader.goTo(5);
  reader.goTo(0);
  assert.deepEqual(recordedMoves(reader), [5, 2]);
});

test("with a filter on, a variation that was entered is stepped through, and then the filter holds again", () => {
  const line = [{ black: "aa", ...BAD }, "Wbb", [{ black: "cc", ...BAD }], [{ black: "dd", ...BAD }, "Wee", "Bff"]];
  const reader = readerAt(3, line);
  reader.refine({ kinds: ["mistake"], everywhere: true });
  reader.enter(4);
  assert.deepEqual(walk(reader, 1, 1, -1, -1, -1, 1, 1, 1), [5, 6, 5, 4, 2, 3, 4, 4]);
  reader.jumpTo(5);
  assert.deepEqual(walk(reader, 1), [6]);
  reader.jumpTo(4);
  assert.deepEqual(walk(reader, -1), [3]);
});

test("steps stay among tried moves until the first is taken back, and going elsewhere ends them", () => {
  const reader = readerAt(1, ["Baa", "Wbb"]);
  const { scratch } = reader;
  reader.tryMove({ side: "white", text: "cc" });
  reader.tryMove({ side: "black", text: "dd" });
  assert.deepEqual([walk(reader, 1, -1), scratch.texts, reader.toPlay], [[1, 1], ["cc"], "black"]);
  assert.deepEqual([walk(reader, Infinity), scratch.texts], [[1], ["cc", "dd"]]);
  assert.deepEqual([walk(reader, -10, 1), scratch.texts], [[1, 2], []]);
  reader.tryMove({ side: "black", text: "dd" });
  reader.goTo(2);
  assert.deepEqual(scratch.texts, []);
});

test("tried moves outlast another writer's comment, but not a change of their position", () => {
  const reader = readerAt(1, ["Baa"]);
  reader.tryMove({ side: "white", text: "cc" });
  reader.replaceGame(new Game(gameData([{ black: "aa", comment: "new" }])), 1);
  assert.equal(reader.scratch.isOn, true);
  reader.replaceGame(new Game(gameData(["Bcc"])), 1);
  assert.equal(reader.scratch.isOn, false);
});

test("nobody is to play where a game has ended", (context) => {
  const states = (line, info) => {
    const { game } = readerAt(0, line, { info });
    return game.data.nodes.map((_, node) => game.state(node)).slice(1);
  };
  const won = { result_message: "Won", typed: { result: "B+R" } };
  assert.deepEqual(states(["Baa", ["Wbb", { comment: "count" }], ["Wcc"]], won), [
    "White to play",
    "Won",
    "Won",
    "Black to play",
  ]);
  assert.deepEqual(states(["Bpass", "Wpass"], { typed: {} }), ["White to play", "Both have passed"]);
  assert.deepEqual(states(["Baa"], { result_message: "Unknown", typed: { result: "?" } }), ["White to play"]);
  context.after(() => Object.assign(settings, { result: "shown" }));
  settings.result = "hidden";
  assert.deepEqual(states(["Baa"], won), ["The game is over"]);
});

test("a game is titled by its players, unless they have no names or it is a problem", () => {
  const title = (black, white, problems = []) => {
    const data = gameData([]);
    const entry = { ...data.entry, title: "1234567", players: { black, white } };
    return new Game({ ...data, entry, problems }).title;
  };
  assert.deepEqual(
    [title("Ada", "Ben"), title("Black", "White"), title(null, null), title("Ada", "Ben", [{ node: 0 }])],
    ["Ada – Ben", "1234567", "1234567", "1234567"],
  );
});
