// Which modules may import which.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIVE_PARTS, modules, wasmModules } from "./support.js";

/** Each `[importer, imported]`. Types count, unless only what runs is asked for. */
function imports(sources, { withTypes }) {
  return [...sources].flatMap(([path, text]) => {
    const code = withTypes ? text : text.replace(/\/\*\*.*?\*\//gs, "");
    return [...code.matchAll(/(?:from |import ?\(?)"kifu\/([^"]+)"/g)].map(([, imported]) => [path, imported]);
  });
}

/** Some files or folders, side by side in one folder, that import each other in a circle. */
function circle(pairs) {
  const uses = new Map();
  for (const pair of pairs) {
    const [from, to] = pair.map((path) => path.split("/"));
    const depth = from.findIndex((name, index) => name !== to[index]) + 1;
    const [user, used] = [from, to].map((names) => names.slice(0, depth).join("/"));
    uses.set(user, new Set(uses.get(user)).add(used));
  }
  const cleared = new Set();
  const search = (part, path) => {
    if (path.includes(part)) return [...path.slice(path.indexOf(part)), part];
    if (cleared.has(part)) return null;
    for (const used of uses.get(part) ?? []) {
      const found = search(used, [...path, part]);
      if (found) return found;
    }
    cleared.add(part);
    return null;
  };
  return [...uses.keys()].map((part) => search(part, [])).find(Boolean) ?? null;
}

const RUNNING = imports(modules(), { withTypes: false });

test("a circle is found, of files or of folders, and through a type too", () => {
  const found = (sources) => circle(imports(Object.entries(sources), { withTypes: true }));
  assert.deepEqual(
    found({ "a.js": 'import { b } from "kifu/b.js";', "b.js": '/** @import { A } from "kifu/a.js" */' }),
    ["a.js", "b.js", "a.js"],
  );
  assert.deepEqual(found({ "x/a.js": 'import("kifu/y/b.js")', "y/c.js": 'import "kifu/x/d.js";' }), ["x", "y", "x"]);
});

test("no files or folders import each other", () => {
  assert.equal(circle(imports(modules(), { withTypes: true })), null);
});

test("nor do those of the site and the package", () => {
  const ownImports = (text) => text.replaceAll('"kifu/', '"app/').replaceAll('"kifu-wasm/', '"kifu/');
  const sources = [...wasmModules()].map(([path, text]) => [path, ownImports(text)]);
  assert.equal(circle(imports(sources, { withTypes: true })), null);
});

test("every import is by a name of the import map", () => {
  const sources = modules();
  assert.deepEqual(
    RUNNING.filter(([, imported]) => !sources.has(imported)),
    [],
  );
  assert.deepEqual(
    [...sources.keys()].filter((path) => /(from |import ?\(?)"\.+\//.test(sources.get(path))),
    [],
  );
});

test("the boards and the backends each run on their own", () => {
  for (const folder of ["board/", "backend/"]) {
    const own = RUNNING.filter(([importer]) => importer.startsWith(folder));
    assert.ok(own.length > 0);
    assert.deepEqual(
      own.filter(([, imported]) => !imported.startsWith(folder)),
      [],
    );
  }
});

test("what an exported page lacks is only loaded on demand", () => {
  const isLive = (path) => new RegExp(`^app/${LIVE_PARTS}/`).test(path);
  const eager = [...modules()].filter(
    ([path, text]) => !isLive(path) && new RegExp(`from "kifu/app/${LIVE_PARTS}/`).test(text),
  );
  assert.deepEqual(
    eager.map(([path]) => path),
    [],
  );
});

test("only a backend sends requests or knows routes", () => {
  const askers = [...modules()].filter(([, text]) => /\bfetch\(|XMLHttpRequest|["`]files[/?"`]/.test(text));
  assert.deepEqual(askers.map(([path]) => path).sort(), ["backend/http.js", "backend/in-page.js"]);
});
