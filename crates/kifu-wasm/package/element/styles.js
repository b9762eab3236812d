// The app's styles, for a shadow root. The build has fitted them to that: see build/element-styles.js.

/** @type {Map<boolean, CSSStyleSheet>} */
const sheets = new Map();
let hasFont = false;

export const DEVICE_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

/**
 * A board is dark where the page says that it is, by `color-scheme`. Most pages stay light on a dark device.
 * @param {Element} board
 */
export function sheetFor(board) {
  const schemes = getComputedStyle(board).colorScheme.split(" ");
  const isDark = schemes.includes("dark") && (DEVICE_IS_DARK.matches || !schemes.includes("light"));
  let sheet = sheets.get(isDark);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    const rules = ELEMENT_STYLES.rules.replace(/\(prefers-color-scheme: ?dark\)/g, isDark ? " all" : " not all");
    sheet.replaceSync(`${rules}.frame{color-scheme:${isDark ? "dark" : "light"}}`);
    sheets.set(isDark, sheet);
  }
  return sheet;
}

/** A shadow root cannot have a font of its own. This one has only the pieces' kanji, under a name that no page uses. */
export function addGungiFont() {
  if (hasFont) return;
  hasFont = true;
  const bytes = Uint8Array.from(atob(ELEMENT_STYLES.font), (byte) => byte.charCodeAt(0));
  document.fonts.add(new FontFace("Gungi Kanji", bytes, { weight: "100 900" }));
}
