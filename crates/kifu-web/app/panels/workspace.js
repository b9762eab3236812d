import { Announcer } from "kifu/app/panels/announcer.js";
import { Controls } from "kifu/app/panels/controls.js";
import { Explorer } from "kifu/app/panels/explorer.js";
import { stepBySwiping, stepByWheel } from "kifu/app/panels/gestures.js";
import { Header } from "kifu/app/panels/header.js";
import { InfoBox } from "kifu/app/panels/info-box.js";
import { Players } from "kifu/app/panels/players.js";
import { readerKeys } from "kifu/app/panels/reader-keys.js";
import { Stage } from "kifu/app/panels/stage.js";
import { isShown } from "kifu/app/panels/toggles.js";
import { Variations } from "kifu/app/panels/variations.js";
import { Keys } from "kifu/app/widgets/keys.js";
import { isSmall, isUpright } from "kifu/app/widgets/screen.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Neighbours } from "kifu/app/panels/header.js" */
/** @import { BoardClass } from "kifu/app/panels/stage.js" */
/** @import { Modes } from "kifu/app/state/modes.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Backend } from "kifu/backend/backend.js" */

/** @typedef {ReturnType<typeof createWorkspace>} Workspace The page of one game, with the parts that a mode may add to. */

/**
 * @param {{ backend: Backend, reader: Reader, modes: Modes }} state
 * @param {BoardClass} Board
 * @param {Neighbours} neighbours
 */
export function createWorkspace({ backend, reader, modes }, Board, neighbours) {
  const { signal } = reader.lifetime;
  const stage = new Stage(reader, modes, Board);
  const infoBox = new InfoBox(reader);
  const explorer = new Explorer(reader);
  const players = new Players(reader);
  const notes = html("div", { class: "notes" }, infoBox, new Variations(reader));
  const side = html("div", { class: "side" }, notes, explorer);
  const controls = new Controls(reader);
  const main = html("main", {}, stage, controls, side, new Announcer(reader));
  const keys = new Keys(signal);
  const header = new Header({ backend, reader, modes, keys, stage }, neighbours);
  const element = html("div", { class: "workspace" }, header, main);
  keys.add(readerKeys(reader, header, explorer));

  document.documentElement.classList.toggle("of-gungi", !reader.game.go);
  stepByWheel(stage, reader);
  for (const surface of [stage, infoBox]) stepBySwiping(surface, reader);
  const arrange = () => {
    const { game, scratch } = reader;
    update(infoBox, { hidden: !isShown("infoBox") });
    update(explorer, { hidden: !isShown("overview") });
    update(players, { hidden: game.isProblem });
    const playersPlace = isSmall() || isUpright() ? header.titles : main;
    if (players.parentElement !== playersPlace) playersPlace.prepend(players);
    // Classes, since with `:has()` on this element each step would restyle it.
    const classes = {
      "has-players": game.hasPlayers,
      "has-forks": game.hasForks,
      unannotated: !game.hasAnnotations,
      "without-info": infoBox.hidden,
      "with-overview": !explorer.hidden,
      trying: scratch.isOn,
    };
    for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, Boolean(isOn));
  };
  reader.watch(arrange);
  arrange();
  // The tree is a canvas, and the places of some panels depend on the window.
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => reader.changed(), { signal });
  addEventListener("resize", () => reader.changed(), { signal });
  return { backend, reader, modes, keys, element, header, main, stage, controls, side, notes, infoBox };
}
