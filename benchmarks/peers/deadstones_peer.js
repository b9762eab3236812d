// Reads one board a line, as rows of 1, -1 and 0, and answers each with the seconds and @sabaki/deadstones' dead stones.

import { createInterface } from "node:readline";
import deadstones from "@sabaki/deadstones";

// The first call compiles its WebAssembly, which is not to be timed.
await deadstones.guess([[0]]);

for await (const line of createInterface({ input: process.stdin })) {
  const board = JSON.parse(line);
  const start = performance.now();
  const dead = await deadstones.guess(board, { finished: true });
  console.log(JSON.stringify([(performance.now() - start) / 1000, dead]));
}
