import { JUMP } from "kifu/app/panels/go-to.js";
import { listHotspots } from "kifu/app/panels/hotspots.js";
import { cycleNumbers, flip, togglePanel } from "kifu/app/panels/toggles.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Explorer } from "kifu/app/panels/explorer.js" */
/** @import { Header } from "kifu/app/panels/header.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Key } from "kifu/app/widgets/keys.js" */

/**
 * The keys that go through a game.
 * @param {Reader} reader
 * @returns {Key[]}
 */
export function steppingKeys(reader) {
  return [
    { name: "ArrowLeft", cap: "←", does: say("app.keys.previous"), action: () => reader.step(-1) },
    { name: "ArrowRight", cap: "→", does: say("app.keys.next"), action: () => reader.step(1) },
    { name: "ArrowUp", cap: "↑", does: say("app.step.previous-variation"), action: () => reader.changeVariation(-1) },
    { name: "ArrowDown", cap: "↓", does: say("app.step.next-variation"), action: () => reader.changeVariation(1) },
    {
      name: "PageUp",
      cap: say("app.cap.page-up"),
      does: say("app.step.back", { count: JUMP }),
      action: () => reader.step(-JUMP),
    },
    {
      name: "PageDown",
      cap: say("app.cap.page-down"),
      does: say("app.step.forward", { count: JUMP }),
      action: () => reader.step(JUMP),
    },
    { name: "Home", cap: say("app.cap.home"), does: say("app.step.start"), action: () => reader.step(-Infinity) },
    { name: "End", cap: say("app.cap.end"), does: say("app.keys.end"), action: () => reader.step(Infinity) },
    { name: "m", cap: "M", does: say("app.step.main-line"), action: () => reader.returnToMainLine() },
    { name: " ", cap: say("app.cap.space"), does: say("app.keys.play"), action: () => reader.togglePlaying() },
    { name: "F2", cap: "F2", does: say("app.hotspot.next"), action: () => reader.goToHotspot(1) },
    {
      name: "Shift+F2",
      cap: say("app.cap.shift", { key: "F2" }),
      does: say("app.hotspot.previous"),
      action: () => reader.goToHotspot(-1),
    },
    { name: "h", cap: "H", does: say("app.hotspot.list"), action: () => listHotspots(reader) },
  ];
}

/**
 * The keys that work in every mode.
 * @param {Reader} reader
 * @param {Header} header
 * @param {Explorer} explorer
 * @returns {Key[]}
 */
export function readerKeys(reader, header, explorer) {
  return [
    ...steppingKeys(reader),
    { name: "/", cap: "/", does: say("app.keys.filter"), action: () => explorer.startSearch() },
    { name: "i", cap: "I", does: say("app.keys.info-box"), action: () => togglePanel(reader, "infoBox") },
    { name: "o", cap: "O", does: say("app.keys.overview"), action: () => togglePanel(reader, "overview") },
    { name: "n", cap: "N", does: say("app.keys.numbers"), action: () => cycleNumbers(reader) },
    { name: "g", cap: "G", does: say("app.info.title"), action: () => header.showGameInfo() },
    { name: "f", cap: "F", does: say("app.header.flip"), action: () => flip(reader) },
  ];
}
