import { Panel } from "kifu/app/panels/panel.js";
import { tryPass } from "kifu/app/read/go-trying.js";
import { button } from "kifu/app/widgets/buttons.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** What can be done with the moves that are being tried. */
export class ScratchBar extends Panel {
  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    Object.assign(this, { role: "group", ariaLabel: say("app.scratch.title") });
    this.append(
      button(say("app.scratch.take-back"), () => reader.step(-1)),
      reader.game.go ? button(say("app.scratch.pass"), () => tryPass(reader)) : "",
      button(say("app.scratch.return"), () => reader.goTo(reader.node)),
    );
  }

  render() {
    this.hidden = !this.reader.scratch.isOn;
  }
}

customElements.define("kifu-scratch-bar", ScratchBar);
