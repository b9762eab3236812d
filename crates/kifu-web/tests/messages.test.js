import assert from "node:assert/strict";
import { test } from "node:test";
import { say, useCatalogue, wordMessage } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { lead } from "kifu/app/words/values.js";
import { Refused } from "kifu/backend/backend.js";
import { ENGLISH, ENGLISH_TEXT, LIVE_PARTS, modules, wasmModules } from "./support.js";

/** The ids that a module names. One that ends in a variable stands for Black's and White's. */
function idsIn(text) {
  return [...text.matchAll(/["`](app\.[\w.-]+)(\$\{[\w.]+\})?["`]/g)].flatMap(([, id, side]) =>
    side ? [`${id}black`, `${id}white`] : id,
  );
}

test("the app uses every one of its ids, and no others", () => {
  const used = new Set([...modules().values(), ...wasmModules().values()].flatMap(idsIn));
  assert.deepEqual(
    [...used].sort(),
    Object.keys(ENGLISH)
      .filter((id) => id.startsWith("app."))
      .sort(),
  );
});

/** What stands between the brackets of each call of `say`. */
function callsIn(text) {
  return [...text.matchAll(/\bsay\(/g)].map(({ index }) => {
    const start = index + "say(".length;
    let end = start;
    for (let depth = 1; depth > 0; end++) depth += { "(": 1, ")": -1 }[text[end]] ?? 0;
    return text.slice(start, end - 1);
  });
}

test("a call names every argument of its message", () => {
  const calls = [...modules().values(), ...wasmModules().values()].flatMap(callsIn);
  assert.ok(calls.length > 300);
  for (const call of calls) {
    const given = call.replace(/["`]app\..*?["`]/g, "");
    const wanted = idsIn(call).flatMap((id) => JSON.stringify(ENGLISH[id]).match(/(?<=\{)\w+(?=\})/g) ?? []);
    for (const name of wanted) assert.match(given, new RegExp(`[{,]\\s*${name}\\s*[:,}]`), call);
  }
});

test("the reader needs none of the words that an exported page leaves out", () => {
  const reader = [...modules()].filter(([path]) => !new RegExp(`^app/${LIVE_PARTS}/`).test(path));
  assert.deepEqual(
    reader.flatMap(([, text]) => idsIn(text)).filter((id) => new RegExp(`^app\\.${LIVE_PARTS}\\.`).test(id)),
    [],
  );
});

test("the catalogue has each id once, on a line of its own", () => {
  assert.deepEqual(
    [...ENGLISH_TEXT.matchAll(/^ {2}"([^"]+)":/gm)].map(([, id]) => id),
    Object.keys(ENGLISH),
  );
});

test("a count chooses the plural and has its thousands set apart, unlike other numbers", () => {
  assert.deepEqual(
    [0, 1, 2, 12345].map((count) => say("app.game.moves", { count })),
    ["0 moves", "1 move", "2 moves", "12,345 moves"],
  );
  assert.equal(say("app.node.move.white", { number: 1234, label: "C3" }), "Move 1234: White C3");
});

test("another language has its own plurals and numerals", (context) => {
  context.after(() => useCatalogue("en", ENGLISH));
  useCatalogue("pl", { moves: { one: "{count} ruch", few: "{count} ruchy", other: "{count} ruchów" } });
  assert.deepEqual(
    [1, 3, 5, 12345].map((count) => say("moves", { count })),
    ["1 ruch", "3 ruchy", "5 ruchów", "12\u00a0345 ruchów"],
  );
});

test("an argument can be a message, or a list of anything", () => {
  const worded = (tallies) => wordMessage({ id: "app.findings.button", args: { tallies } });
  const errors = { id: "app.findings.errors", args: { count: 2 } };
  assert.equal(worded(errors), "2 errors in the file");
  assert.equal(worded([errors]), "2 errors in the file");
  assert.equal(worded([errors, "text", 3, { id: "side.black" }]), "2 errors and text and 3 and Black in the file");
});

test("an argument is never taken for a template", () => {
  assert.equal(say("app.game.pairing", { black: "{white} $& $1", white: "" }), "{white} $& $1 – ");
});

test("what is missing shows as its name, and is reported", (context) => {
  const reported = context.mock.method(console, "error", () => {});
  assert.equal(wordMessage({ id: "constructor" }), "constructor");
  assert.equal(wordMessage({ id: "app.page.title" }), "{title} – kifu");
  assert.equal(reported.mock.callCount(), 2);
});

test("a refusal is worded from the catalogue", () => {
  const refusal = new Refused("other", { id: "refusal.name-taken", args: { name: "a.sgf" } });
  assert.equal(messageOf(refusal), "a.sgf exists already; choose another name.");
});

test("a value says who leads", () => {
  assert.deepEqual([12.5, -0.25, 0, 3, -999.94].map(lead), ["B+12.5", "W+0.25", "0.0", "B+3.0", "W+999.9"]);
});
