import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PROGRAM } from "../app.js";
import { examples, expect, test } from "./installed.js";

const RECORDS = "crates/kifu-cli/tests/released/04bc8f2/records";

async function installedParse(folder) {
  return (await import(pathToFileURL(`${folder}/node_modules/kifu/node.js`))).parse;
}

/** The lines that the program prints, whatever its exit status. */
function program(...words) {
  let output;
  try {
    output = execFileSync(PROGRAM, [...words, "--json"], { encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    output = error.stdout;
  }
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

test("the README's examples run in Node", async ({ folder, run }) => {
  const [annotating, gungi, ...others] = examples(folder, "js");
  expect(others).toEqual([]);
  expect(run('import "kifu/element.js"')).toBe("");
  expect(run(annotating)).toMatch(/ 170\n\{ color: 'black', text: 'od' \}/);
  expect(program("show", `${folder}/reviewed.sgf`, "--node", "5")).toMatchObject([
    { comment: "Too slow.", move_valuation: { kind: "bad", emphasis: 2 } },
  ]);
  const [, fen, count] = run(gungi).match(/^(.*) (\d+)\n$/);
  expect(program("gungi", "moves", fen)[0].moves).toHaveLength(Number(count));
});

test("the README's examples run in a page", async ({ page, folder, show }) => {
  const [parsing, boards, ...others] = examples(folder, "html");
  expect(others).toEqual([]);
  await show(parsing);
  await expect(page.locator("#players")).toHaveText("Ada against Ben");
  await show(boards);
  await expect(page.locator(".counter")).toHaveText(["31 / 170", "2 / 3"]);
  await expect(page.locator(".figure")).toContainText("Moves 1–50");
  await expect(page.locator(".comment").last()).toHaveText("The 3-3 point.");
});

test("the types fit a strict program, and refuse a wrong one", async ({ folder }) => {
  const check = (line) => {
    const start =
      'import { parse } from "kifu"; import "kifu/element.js"; const node = (await parse("")).games[0].node(1);';
    writeFileSync(`${folder}/typed.mts`, `${start}\n${line}`);
    const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "--types", ""];
    return () => execFileSync("node_modules/.bin/tsc", [...options, `${folder}/typed.mts`], { stdio: "pipe" });
  };
  expect(
    check('node.move_valuation = { kind: "good" }; node.hotspot = null; new Blob([(await parse("")).toBytes()]);'),
  ).not.toThrow();
  expect(check('node.move_valuation = { kind: "even" };')).toThrow();
});

test("it says of each file what the program says, and gives back its bytes", async ({ folder }) => {
  const parse = await installedParse(folder);
  const names = readdirSync(RECORDS).filter((name) => name.includes(".") && name !== "nothing.sgf");
  expect(names.length).toBeGreaterThan(10);
  for (const path of names.map((name) => `${RECORDS}/${name}`)) {
    const bytes = readFileSync(path);
    const record = await parse(bytes, { name: path });
    expect(record.games.map(({ info }) => info)).toEqual(program("info", path));
    expect(record.findings).toEqual(program("check", path));
    expect(Buffer.from(record.toBytes())).toEqual(bytes);
    const last = record.games[0].nodes.at(-1);
    const [shown] = program("show", path, "--node", String(last.node));
    expect(Object.fromEntries(Object.keys(shown).map((key) => [key, last[key]]))).toEqual(shown);
  }
});

test("an annotation changes its node alone, and a wrong one nothing", async ({ folder }) => {
  const parse = await installedParse(folder);
  const record = await parse("junk (;XX[ private ]  ;B[aa](;W[bb])(;W[cc]C[old]))");
  const [game] = record.games;
  const node = game.node(3);
  expect([node.parent, game.node(1).children.length, game.main_line.length]).toEqual([game.node(1), 2, 3]);
  for (const [key, wrong] of Object.entries({
    value: Number.NaN,
    hotspot: 3,
    comment: 5,
    name: "\ud800",
    move_valuation: { kind: "even" },
  })) {
    expect(() => Object.assign(node, { [key]: wrong }), key).toThrow(Error);
  }
  Object.assign(node, { comment: null, name: "a]b", value: -1.5 });
  expect([node.comment, node.name, node.value]).toEqual([null, "a]b", -1.5]);
  expect(String(record)).toBe(String.raw`junk (;XX[ private ]  ;B[aa](;W[bb])(;W[cc]N[a\]b]V[-1.5]))`);
  expect(() => game.node(4)).toThrow("there is no node 4; the last is 3");
  await expect(parse("Dear Ada,", { name: "letter.txt" })).rejects.toThrow("letter.txt cannot be opened");
  await expect(parse(new Uint8Array(1), { encoding: "klingon" })).rejects.toThrow("encoding");
});

test("what is handed out cannot be changed, so that no edit goes astray", async ({ folder }) => {
  const parse = await installedParse(folder);
  const record = await parse("(;DT[2020];B[pd]BM[1]TR[aa];W[dd])");
  const [game] = record.games;
  const node = game.node(1);
  const changes = [
    () => record.games.pop(),
    () => game.nodes.reverse(),
    () => game.info.dates.pop(),
    () => node.children.pop(),
    () => node.markup.triangle.pop(),
    () => Object.assign(node.move_valuation, { emphasis: 2 }),
    () => Object.assign(node, { moveValuation: null }),
    () => Object.assign(game, { comment: "" }),
    () => game.node("1"),
  ];
  for (const change of changes) expect(change, String(change)).toThrow(TypeError);
  await expect(parse("(;B[aa])", { encoding: "gbk" })).rejects.toThrow("decoded already");
});

test("a record keeps its edits and its encoding while hundreds of others are read", async ({ folder }) => {
  const parse = await installedParse(folder);
  const bytes = Buffer.from("(;PB[\xc4\xe0])", "latin1");
  const [edited, chosen] = [await parse("(;B[aa])"), await parse(bytes, { encoding: "windows-1251" })];
  bytes.fill(0);
  edited.games[0].node(0).comment = "Kept";
  for (let count = 0; count < 600; count++) await parse("(;)");
  expect([String(edited), chosen.games[0].info.black]).toEqual(["(;B[aa]C[Kept])", "Да"]);
});
