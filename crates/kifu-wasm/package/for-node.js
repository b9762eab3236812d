// The package's entry in Node.

import { readFile } from "node:fs/promises";
import { parser } from "kifu-wasm/package/parse/parser.js";

export const parse = parser(() => readFile(new URL("./records.wasm", import.meta.url)));
