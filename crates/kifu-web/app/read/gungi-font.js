/** Text that is laid out before the font has come may keep its boxes. Without the font, the device's kanji serve. */
export function gungiFont() {
  return document.fonts.load('1em "Gungi Kanji"', "帥").catch(() => {});
}
