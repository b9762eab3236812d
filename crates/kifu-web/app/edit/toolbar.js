import { TOOL_GROUPS } from "kifu/app/edit/go-tools.js";
import { drawn } from "kifu/app/edit/icons.js";
import { showNodeMenu } from "kifu/app/edit/node-menu.js";
import { redo, undo } from "kifu/app/edit/undoing.js";
import { WRITER_ID } from "kifu/app/edit/writer.js";
import { Panel } from "kifu/app/panels/panel.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { icon, iconButton } from "kifu/app/widgets/icons.js";
import { complain, hint } from "kifu/app/widgets/notices.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { GoInput } from "kifu/app/edit/go-input.js" */
/** @import { GoTool } from "kifu/app/edit/go-tools.js" */
/** @import { Stage } from "kifu/app/panels/stage.js" */
/** @import { Mover } from "kifu/app/edit/mover.js" */

/** The tools for the board and the tree, with a line that says what the board will do. */
export class Toolbar extends Panel {
  #hint = html("p", { class: "hint", role: "status" });
  /** @type {Map<GoTool, HTMLElement>} */
  #tools = new Map();
  /** It takes the palette's place where that has no room. */
  #picker = html("button", { type: "button", class: "button picker", onclick: () => this.#listTools() });

  /**
   * @param {Mover} mover
   * @param {GoInput | null} go
   * @param {Stage} stage
   */
  constructor(mover, go, stage) {
    super(mover.reader);
    Object.assign(this, { role: "group", ariaLabel: say("app.edit.toolbar.title") });
    this.mover = mover;
    this.go = go;
    const { session } = mover;
    this.undo = iconButton(
      drawn("undo"),
      say("app.edit.toolbar.undo"),
      () => undo(session),
      say("app.cap.ctrl", { key: "Z" }),
    );
    this.redo = iconButton(
      drawn("redo"),
      say("app.edit.toolbar.redo"),
      () => redo(session),
      say("app.cap.ctrl-shift", { key: "Z" }),
    );
    this.cancel = button(say("app.edit.form.cancel"), () => mover.cancel());
    this.menu = html(
      "button",
      { type: "button", class: "button", onclick: () => showNodeMenu(mover) },
      say("app.edit.toolbar.menu"),
      icon("down"),
    );
    const toolButton = (/** @type {GoTool} */ tool) => {
      const attributes = {
        type: "button",
        class: "icon-button",
        "aria-label": say(tool.label),
        title: say(tool.label),
        onclick: () => go?.choose(tool),
      };
      this.#tools.set(tool, html("button", attributes, tool.sign()));
      return this.#tools.get(tool);
    };
    const groups = TOOL_GROUPS.map((tools) => html("div", {}, ...tools.map(toolButton)));
    const zoom = go && iconButton("zoomIn", say("app.board.zoom"), () => stage.toggleZoom());
    const pass = go && button(say("app.edit.toolbar.pass"), () => mover.move("pass").catch(complain));
    this.append(
      go ? html("div", { class: "palette" }, ...groups) : "",
      html(
        "div",
        { class: "actions" },
        this.undo,
        this.redo,
        go && this.#picker,
        this.#hint,
        zoom,
        pass,
        this.cancel,
        this.menu,
      ),
    );
    this.classList.toggle("of-go", Boolean(go));
  }

  #listTools() {
    const rows = TOOL_GROUPS.flat().map((tool) => {
      const onclick = () => {
        dialog.close();
        this.go?.choose(tool);
        if (tool.gesture !== "stone") hint(say(tool.hint));
      };
      const attributes = { type: "button", "aria-pressed": String(tool === this.go?.tool), onclick };
      return html(
        "button",
        attributes,
        html("span", { class: "sign", "aria-hidden": "true" }, tool.sign()),
        say(tool.label),
      );
    });
    /** @type {HTMLDialogElement} */
    const dialog = openDialog(say("app.edit.toolbar.title"), html("div", { class: "tool-list" }, ...rows));
  }

  render() {
    const { asked, session } = this.mover;
    for (const [tool, element] of this.#tools) element.ariaPressed = String(tool === this.go?.tool);
    this.undo.ariaDisabled = String(!session.state.can_undo);
    this.redo.ariaDisabled = String(!session.state.redoers.includes(WRITER_ID));
    this.cancel.hidden = !asked;
    this.menu.hidden = Boolean(asked);
    this.classList.toggle("asking", Boolean(asked));
    const label = this.go && !asked ? say(this.go.tool.label) : "";
    const text = this.#hintText();
    const whole = label ? say("app.edit.hint.titled", { tool: label, hint: text }) : text;
    // Writing the same again would have a screen reader repeat it.
    if (this.#hint.title === whole) return;
    this.#hint.title = whole;
    if (this.go) {
      this.#picker.ariaLabel = say("app.edit.toolbar.tool", { tool: say(this.go.tool.label) });
      fill(this.#picker, [this.go.tool.sign(), html("span", { class: "text" }, say(this.go.tool.label)), icon("down")]);
    }
    fill(this.#hint, [label && html("b", {}, `${label} `), html("span", {}, text)]);
  }

  #hintText() {
    const { asked, side, isStuck } = this.mover;
    const { game, node } = this.reader;
    if (asked?.how === "correct") return say(`app.edit.hint.correct.${side}`, { move: game.label(asked.node) });
    if (asked?.how === "insert") return say(`app.edit.hint.insert.${side}`);
    if (asked) return say(`app.edit.hint.mend.${side}`);
    if (this.go) return say(this.go.tool.hint);
    if (isStuck) return say("app.edit.hint.stuck");
    const ending = game.at(node).gungi?.ending_message;
    return ending ? wordMessage(ending) : say(`app.edit.hint.choose.${side}`);
  }
}

customElements.define("kifu-toolbar", Toolbar);
