import { changeHotspot, cyclePosition, JUDGEMENTS, toggleJudgement } from "kifu/app/edit/annotating.js";
import { markLine } from "kifu/app/edit/line-marking.js";
import { deleteBranch, showNodeMenu } from "kifu/app/edit/node-menu.js";
import { showPictures } from "kifu/app/edit/pictures.js";
import { save, saveAs } from "kifu/app/edit/saving.js";
import { redo, undo } from "kifu/app/edit/undoing.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Mover } from "kifu/app/edit/mover.js" */
/** @import { Modes } from "kifu/app/state/modes.js" */
/** @import { Field } from "kifu/backend/data.js" */
/** @import { Key } from "kifu/app/widgets/keys.js" */

/**
 * @param {{ mover: Mover, isOn: boolean, start(): void, toggle(): void, write(field: Field): void }} mode
 * @param {Modes} modes
 * @returns {Key[]}
 */
export function editingKeys(mode, modes) {
  const { mover } = mode;
  const { session, reader } = mover;
  const ctrl = (/** @type {string} */ key) => say("app.cap.ctrl", { key });

  /** @type {Key[]} */
  const always = [
    { name: "e", cap: "E", does: say("app.edit.keys.toggle"), action: () => mode.toggle() },
    { name: "Ctrl+s", cap: ctrl("S"), does: say("app.edit.keys.save"), action: () => save(session) },
    { name: "Ctrl+Shift+s", action: () => saveAs(session) },
    { name: "Ctrl+p", cap: ctrl("P"), does: say("app.edit.keys.pictures"), action: () => showPictures(session) },
    {
      name: "Ctrl+z",
      cap: ctrl("Z"),
      does: say("app.edit.keys.undo"),
      action: () => (modes.current.undo ? modes.current.undo() : undo(session)),
    },
    { name: "Ctrl+Shift+z", action: () => redo(session) },
    { name: "Ctrl+y", action: () => redo(session) },
  ];
  /** @type {Key[]} */
  const starting = [
    { name: "c", cap: "C", does: say("app.edit.keys.comment"), action: () => mode.write("comment") },
    { name: "t", cap: "T", does: say("app.edit.keys.name"), action: () => mode.write("name") },
    ...JUDGEMENTS.map((valuation) => ({
      name: valuation.key,
      cap: valuation.key === "1" ? "1 – 6" : undefined,
      does: say("app.edit.keys.judge"),
      action: () => toggleJudgement(session, valuation),
    })),
  ];
  /** @type {Key[]} */
  const whileEditing = [
    {
      name: "b",
      cap: "B W = U",
      does: say("app.edit.keys.position"),
      action: () => cyclePosition(session, "good_for_black"),
    },
    { name: "w", action: () => cyclePosition(session, "good_for_white") },
    { name: "=", action: () => cyclePosition(session, "even") },
    { name: "u", action: () => cyclePosition(session, "unclear") },
    {
      name: "x",
      cap: "X",
      does: say("app.edit.keys.hotspot"),
      action: () => changeHotspot(session, (level) => (level + 1) % 3),
    },
    {
      name: "p",
      cap: "P",
      does: say("app.edit.keys.pass"),
      action: () => reader.game.go && mover.move("pass").catch(complain),
    },
    { name: "r", cap: "R", does: say("app.edit.line.mark"), action: () => markLine(session) },
    { name: "v", cap: "V", does: say("app.edit.keys.menu"), action: () => showNodeMenu(mover) },
    {
      name: "Delete",
      cap: say("app.cap.delete"),
      does: say("app.edit.keys.delete"),
      action: () => deleteBranch(session),
    },
    { name: "Escape", action: () => mover.cancel() },
  ];

  const startThen = (/** @type {Key} */ key) => () => {
    mode.start();
    key.action();
  };
  return [
    ...always,
    ...starting.map((key) => ({ ...key, action: startThen(key) })),
    ...whileEditing.map((key) => ({ ...key, action: () => mode.isOn && key.action() })),
  ];
}
