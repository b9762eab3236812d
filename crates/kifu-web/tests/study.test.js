import assert from "node:assert/strict";
import { test } from "node:test";
import { deadAfterTouch } from "kifu/app/count/groups.js";
import { Attempt } from "kifu/app/solve/attempt.js";
import { Lines } from "kifu/app/solve/lines.js";
import { Progress } from "kifu/app/solve/progress.js";
import { ProblemSet } from "kifu/app/solve/set.js";
import { readerFor, withColorsSwapped } from "kifu/app/solve/staging.js";
import { quarterWith } from "kifu/app/study/clue.js";
import { point } from "kifu/board/go/points.js";
import { gameData } from "./support.js";

function problemData(line, right, wrong) {
  const problem = { node: 0, to_play: "black", right, wrong, answer: right[0], is_marked: true };
  return [{ ...gameData(line), problems: [problem] }, problem];
}

/** The state after each of the student's moves, which are given as nodes, and the opponent's reply. */
function states([data, problem], ...moves) {
  const reader = readerFor(data, problem);
  const attempt = new Attempt(reader, problem, new Lines(reader.game, problem), new Map());
  return moves.map((node) => {
    attempt.play(node === null ? [] : [node], null);
    while (attempt.state === "replying") attempt.reply();
    return attempt.state;
  });
}

test("a wrong line is played out until the author speaks", () => {
  const lines = [["Baa"], ["Bbb", "Wcc", "Bdd", { white: "ee", comment: "Dead." }, "Bff"]];
  assert.deepEqual(states(problemData(lines, [1], [6]), 2, 4), ["asking", "wrong"]);
  assert.deepEqual(states(problemData(lines, [1], [6]), 2, null), ["asking", "wrong"]);
  assert.deepEqual(states(problemData(lines, [1], [6]), null), ["lacking"]);
});

test("notes, and two moves of one side, do not stop a line", () => {
  const line = ["Baa", { comment: "Note" }, "Wbb", "Wcc", "Bdd", "Bee", { comment: "Correct" }];
  assert.deepEqual(states(problemData(line, [7], []), 1, 5, 6), ["asking", "asking", "right"]);
});

test("the solver's own side line is neither right nor wrong", () => {
  assert.deepEqual(states(problemData([["Baa"], ["Bbb", "Wcc"]], [1], []), 2), ["aside"]);
});

test("swapped colours are swapped in the author's words too", () => {
  const swapped = (comment) => withColorsSwapped(...problemData([{ black: "aa", comment }], [1], []))[0].nodes[1];
  assert.equal(swapped("").white, "aa");
  assert.deepEqual(
    ["Black's blackboard kills white.", "黑先白死", "白は黒を取る", "흑선, 공백"].map((text) => swapped(text).comment),
    ["White's blackboard kills black.", "白先黑死", "黒は白を取る", "백선, 공백"],
  );
});

test("a clue keeps its point, and comes down to it", () => {
  for (const target of ["aa", "jk", "ss"].map((letters) => point(letters))) {
    let region = ["aa", "ss"].map((letters) => point(letters));
    for (let miss = 0; miss < 5; miss++) region = quarterWith(region, target);
    assert.deepEqual(region, [target, target]);
  }
});

function storeWith(text) {
  const store = { text, read: async () => JSON.parse(store.text) };
  store.write = async (value) => Object.assign(store, { text: JSON.stringify(value) });
  return store;
}

const VERSION_1 = '{"version":1,"problems":{"a":"solved","b":"missed","c":"retried","d":"learned"}}';

test("progress of version 1 opens, and keeps what another tab has stored", async () => {
  const store = storeWith(VERSION_1);
  const [progress, otherTab] = [await new Progress(store).load(), await new Progress(store).load()];
  assert.deepEqual(
    [..."abcde"].map((key) => progress.standing(key)),
    ["solved", "missed", "retried", "learned", "open"],
  );
  await otherTab.set(["e"], "solved");
  await progress.set(["a"], "open");
  assert.deepEqual(Object.keys(JSON.parse(store.text).problems), [..."bcde"]);
});

test("progress that is damaged or of a later version is left alone", async () => {
  for (const text of ['{"version":2}', "{"]) {
    const store = storeWith(text);
    const progress = await new Progress(store).load();
    await progress.set(["a"], "solved");
    assert.deepEqual([store.text, progress.isKept, progress.standing("a")], [text, false, "solved"]);
  }
});

test("a set asks the new problems first, and each missed one once more", async () => {
  const items = [..."xabyc"].map((key) => ({ key }));
  const set = new ProblemSet(items, await new Progress(storeWith(VERSION_1)).load());
  const outcomes = { x: ["miss", "success"], y: ["success", "miss"], b: ["miss"], c: ["success"] };
  let order = "";
  while (set.next >= 0) {
    set.open(set.next);
    order += items[set.index].key;
    for (const outcome of outcomes[items[set.index].key]) set.note(outcome);
  }
  assert.equal(order, "xycxb");
  assert.deepEqual(set.result("Set"), [
    "Set: 2 of 5 right at the first try.",
    "After a miss: problems 1, 5",
    "Not solved: problem 3",
  ]);
});

test("chains that share an eye die together, and a lone one can be revived", () => {
  const rows = ["X.XO.", ".X.O.", "OOOO.", "....X"];
  const board = {
    grid: { columns: [..."ABCDE"], rows },
    stones: [...rows.join("")].map((sign) => ".XO".indexOf(sign)),
  };
  const touch = (dead, letters) =>
    deadAfterTouch(board, { dead, territories: { black: "baba", white: "" } }, point(letters));
  assert.deepEqual(touch([], "aa"), ["aa", "bb", "ca"]);
  assert.deepEqual(touch(["aa", "bb", "ca", "ed"], "ca"), ["ed"]);
  assert.deepEqual(touch(["ed"], "ea"), ["ed"]);
});
