import { readdirSync, readFileSync } from "node:fs";

/** A file's text, by its path from the crate. */
export function read(path) {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
}

export const ENGLISH_TEXT = read("../kifu-messages/catalogues/en.json");
export const ENGLISH = JSON.parse(ENGLISH_TEXT);

/** The text of each of the app's modules, by its path. */
export function modules() {
  const paths = ["app", "backend", "board"].flatMap((folder) =>
    readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true }).map(
      (name) => `${folder}/${name.replaceAll("\\", "/")}`,
    ),
  );
  return new Map(
    paths.filter((path) => /\.(js|d\.ts)$/.test(path)).map((path) => [path.replace(".d.ts", ".js"), read(path)]),
  );
}

/** The same for the site and the npm package, which the program does not carry. */
export function wasmModules() {
  const paths = ["package", "shared", "site"].flatMap((folder) =>
    readdirSync(new URL(`../../kifu-wasm/${folder}`, import.meta.url), { recursive: true }).map(
      (name) => `${folder}/${name.replaceAll("\\", "/")}`,
    ),
  );
  return new Map(paths.filter((path) => path.endsWith(".js")).map((path) => [path, read(`../kifu-wasm/${path}`)]));
}

/**
 * What a backend sends for a game of Go on 9×9. A line is an array of nodes, at whose end arrays are its variations. A node
 * is an object, or a move such as "Baa".
 */
export function gameData(line) {
  const nodes = [];
  const add = (items, start) => {
    let parent = start;
    for (const item of items) {
      if (Array.isArray(item)) {
        add(item, parent);
        continue;
      }
      const node = typeof item === "string" ? { [item[0] === "B" ? "black" : "white"]: item.slice(1) } : item;
      const back = nodes.length - parent;
      parent = nodes.push(back === 1 ? node : { ...node, back }) - 1;
    }
  };
  add([{}, ...line], -1);
  const entry = { place: 0, number: 1, file: "game.sgf", title: null, players: { black: null, white: null } };
  return {
    entry,
    nodes,
    info: { result_message: null, typed: {} },
    node_ids: [[0, nodes.length]],
    go: { columns: [..."ABCDEFGHJ"], rows: 9, stars: "", style: null },
    gungi: null,
    problems: [],
    mistakes: [],
  };
}

/** A pattern for the folders, and the groups of words, that an exported page leaves out. */
export const LIVE_PARTS = "(analyze|collection|count|edit|engine|play)";
