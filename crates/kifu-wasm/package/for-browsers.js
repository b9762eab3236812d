// The package's entry in a browser, and for bundlers, which copy the file that `new URL` names.

import { parser } from "kifu-wasm/package/parse/parser.js";
import { download } from "kifu-wasm/shared/loading.js";

export const parse = parser(() => download(new URL("./records.wasm", import.meta.url)));
