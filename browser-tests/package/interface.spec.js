// What the package promises. A release may add to interface.txt, and never takes anything out of it.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./installed.js";

const LISTED = "browser-tests/package/interface.txt";

test("the entries, the types and the element's attributes are the listed ones", async ({ page, show, folder }) => {
  const read = (name) => readFileSync(`${folder}/kifu/${name}`, "utf8");
  await show('<script type="module" src="kifu/element.js"></script>');
  const attributes = await page.evaluate(
    async () => (await customElements.whenDefined("kifu-board")).observedAttributes,
  );
  const types = (read("index.d.ts") + read("element.d.ts")).replace(/\/\*\*.*?\*\/|\/\/.*?\n/gs, "").split("\n");
  const lines = [
    ...Object.keys(JSON.parse(read("package.json")).exports).map((entry) => `entry ${entry}`),
    ...attributes.map((name) => `attribute ${name}`),
    ...types.filter((line) => line.trim()),
  ];
  const found = `${lines.join("\n")}\n`;
  if (process.env.SNAPSHOTS === "overwrite") writeFileSync(LISTED, found);
  expect(found).toBe(readFileSync(LISTED, "utf8"));
});
