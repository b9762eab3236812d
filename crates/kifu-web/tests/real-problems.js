// Plays every line of some real problems through the app's own logic. It takes an exported page of them, and how many there are.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Attempt } from "kifu/app/solve/attempt.js";
import { Lines } from "kifu/app/solve/lines.js";
import { readerFor } from "kifu/app/solve/staging.js";
import { recordedMoves } from "kifu/app/state/variations.js";

/** The verdict for a student who plays the moves of one line, against an opponent who goes along wherever it may. */
function play(data, problem, end) {
  const reader = readerFor(data, problem);
  const { game } = reader;
  const line = new Set();
  for (let node = end; node > problem.node; node = game.parent[node]) line.add(node);
  const replies = new Map([...line].map((node) => [node, -1]));
  const attempt = new Attempt(reader, problem, new Lines(game, problem), replies);
  while (attempt.state === "asking" || attempt.state === "replying") {
    const next = recordedMoves(reader);
    const meant = next.find((node) => line.has(node));
    const isSame = (node) => game.at(node)[problem.to_play] === game.move(meant).text;
    if (attempt.state === "replying") attempt.reply();
    else attempt.play(meant === undefined ? [] : next.filter(isSame), null);
  }
  return { verdict: attempt.state, node: reader.node };
}

const [page, count] = process.argv.slice(2);
const games = [...readFileSync(page, "utf8").matchAll(/id="files\/\d+\/games\/\d+">(.*?)<\/script>/g)];
const tally = { problems: 0, right: 0, wrong: 0, avoided: 0 };
for (const data of games.map(([, json]) => JSON.parse(json))) {
  for (const problem of data.problems) {
    assert.ok(problem.is_marked && problem.right.length > 0, data.entry.file);
    for (const end of problem.right) {
      assert.deepEqual(play(data, problem, end), { verdict: "right", node: end }, data.entry.file);
    }
    for (const end of problem.wrong) {
      const { verdict, node } = play(data, problem, end);
      assert.ok(verdict !== "right" || problem.right.includes(node), `${data.entry.file}, node ${end}`);
      // The opponent does not enter a line in which a right move cannot succeed.
      tally[verdict === "wrong" ? "wrong" : "avoided"]++;
    }
    tally.problems++;
    tally.right += problem.right.length;
  }
}
console.log(tally);
assert.equal(tally.problems, Number(count));
