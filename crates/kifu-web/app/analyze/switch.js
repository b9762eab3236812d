// Puts live analysis on the page of a game, behind one switch.

import { Analyst } from "kifu/app/analyze/analyst.js";
import { AnalysisPanel } from "kifu/app/analyze/panel.js";
import { ENGINE } from "kifu/app/engine/icons.js";
import { showEngineSetup } from "kifu/app/engine/setup.js";
import { wordedButton } from "kifu/app/widgets/buttons.js";
import { complain, hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { ReadingMode } from "kifu/app/read/mode.js" */

/**
 * @param {Workspace} workspace
 * @param {ReadingMode} reading
 */
export function addAnalysis(workspace, reading) {
  const { backend, reader, modes, keys, element, header, stage, controls, notes } = workspace;
  const kataGo = reader.game.go && backend.kataGo;
  const analyst = new Analyst(workspace);
  const panel = new AnalysisPanel(reader, analyst, kataGo, (moves) => {
    modes.enter(reading);
    reading.tryLine(moves).catch(complain);
  });
  const toggle = () => {
    if (modes.current.shunsAnalysis) return void hint(say("app.analyze.not-here"));
    analyst.isSwitchedOn = !analyst.isSwitchedOn;
    analyst.pointedRank = -1;
    reader.changed();
  };
  const does = say("app.analyze.hint");
  const button = wordedButton([ENGINE, say("app.analyze.title"), toggle, "A"]);

  stage.layer = analyst;
  controls.append(html("div", { class: "analysis-switch" }, button));
  keys.add([{ name: "a", cap: "A", does, action: toggle }]);
  header.addMenuTool(() => {
    const needsRow = button.offsetWidth === 0 && !modes.current.shunsAnalysis;
    return needsRow && [ENGINE, say(analyst.isOn ? "app.analyze.hide" : "app.analyze.show"), toggle, "A"];
  });
  if (kataGo) header.addMenuTool(["settings", say("app.engine.setup.open"), () => showEngineSetup(kataGo)]);

  const arrange = () => {
    const { isOn } = analyst;
    update(button, { ariaPressed: String(isOn), ariaDisabled: String(Boolean(modes.current.shunsAnalysis)) });
    element.classList.toggle("analyzing", isOn);
    if (!isOn) panel.remove();
    else if (!panel.isConnected) notes.prepend(panel);
  };
  reader.watch(arrange);
  arrange();
  return analyst;
}
