// Fits the app's styles to the shadow root of a `<kifu-board>`, where they must take nothing from the page around it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CRATE, minifiedStyles, styleSheets, WEB } from "./bundling.js";

const PANELS = [
  "1-base",
  "2-signs",
  "3-dialog",
  "controls",
  "info-box",
  "notices",
  "piece-card",
  "players",
  "study",
  "live/count",
];
/** In pixels, as the app sets it for its own root. */
const REM = 15;

export async function elementStyles() {
  const fontSheet = join(WEB, "board/gungi/font.css");
  const sheets = [
    ...PANELS.map((name) => join(WEB, `app/styles/${name}.css`)),
    ...styleSheets("board", "board/go", "board/gungi").filter((sheet) => sheet !== fontSheet),
    join(CRATE, "package/element/element.css"),
  ];
  const rules = sheets
    .map((sheet) => readFileSync(sheet, "utf8"))
    .join("")
    .replaceAll(":root", ".frame")
    .replace(/([\d.]+)rem\b/g, (_, amount) => `${(amount * REM).toFixed(2)}px`);
  // `all` leaves custom properties alone, and a page may have some of the same names.
  const custom = [...new Set(rules.match(/--[a-z][\w-]*/g))].map((name) => `${name}:initial;`);
  const reset = `.reset{all:initial;${custom.join("")}}`;
  const font = readFileSync(fontSheet, "utf8").match(/base64,([^"]+)/)?.[1];
  return { rules: await minifiedStyles(reset + rules), font };
}
