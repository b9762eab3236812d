import { JUMP, showGoTo } from "kifu/app/panels/go-to.js";
import { listHotspots } from "kifu/app/panels/hotspots.js";
import { Panel } from "kifu/app/panels/panel.js";
import { icon, iconButton, withShortcut } from "kifu/app/widgets/icons.js";
import { say } from "kifu/app/words/catalogue.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** The buttons that step through a game. */
export class Controls extends Panel {
  #counter = html("button", {
    type: "button",
    class: "counter",
    title: say("app.step.go-to"),
    onclick: () => showGoTo(this.reader),
  });
  /** @type {[HTMLButtonElement, () => boolean][]} */
  #buttons = [];
  #showsPause = false;

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.role = "navigation";
    this.ariaLabel = say("app.step.title");
    const canGoBack = () => reader.canStep(-1);
    const canGoOn = () => reader.canStep(1);
    this.play = iconButton("play", say("app.step.play"), () => reader.togglePlaying(), say("app.cap.space"));
    this.append(
      html(
        "div",
        { class: "steps" },
        this.#add(
          iconButton("first", say("app.step.start"), () => reader.step(-Infinity), say("app.cap.home")),
          canGoBack,
        ),
        this.#add(
          iconButton("back", say("app.step.back", { count: JUMP }), () => reader.step(-JUMP), say("app.cap.page-up")),
          canGoBack,
        ),
        this.#add(
          iconButton("previous", say("app.step.previous"), () => reader.step(-1), "←"),
          canGoBack,
        ),
        this.#counter,
        this.#add(this.play, canGoOn),
        this.#add(
          iconButton("next", say("app.step.next"), () => reader.step(1), "→"),
          canGoOn,
        ),
        this.#add(
          iconButton(
            "ahead",
            say("app.step.forward", { count: JUMP }),
            () => reader.step(JUMP),
            say("app.cap.page-down"),
          ),
          canGoOn,
        ),
        this.#add(
          iconButton("last", say("app.step.end"), () => reader.step(Infinity), say("app.cap.end")),
          canGoOn,
        ),
      ),
    );
    this.hotspots = html(
      "div",
      { class: "hotspots" },
      this.#add(
        iconButton(
          "previous",
          say("app.hotspot.previous"),
          () => reader.goToHotspot(-1),
          say("app.cap.shift", { key: "F2" }),
        ),
        () => reader.hotspot(-1) !== undefined,
      ),
      iconButton("flame", say("app.hotspot.list"), () => listHotspots(reader), "H"),
      this.#add(
        iconButton("next", say("app.hotspot.next"), () => reader.goToHotspot(1), "F2"),
        () => reader.hotspot(1) !== undefined,
      ),
    );
  }

  renew() {
    if (this.reader.game.hotspots.length > 0) this.firstElementChild?.after(this.hotspots);
    else this.hotspots.remove();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {() => boolean} leadsSomewhere
   */
  #add(button, leadsSomewhere) {
    this.#buttons.push([button, leadsSomewhere]);
    return button;
  }

  render() {
    const { game, node, line, scratch } = this.reader;
    // A button that was really disabled would drop the keyboard's focus.
    for (const [button, leadsSomewhere] of this.#buttons) update(button, { ariaDisabled: String(!leadsSomewhere()) });
    const rest = scratch.isOn ? ` + ${scratch.moves.length}` : ` / ${game.moveNumber[line[line.length - 1]]}`;
    this.#counter.replaceChildren(html("b", {}, String(game.moveNumber[node])), html("span", {}, rest));
    const { isPlaying } = this.reader;
    if (this.#showsPause !== isPlaying) {
      this.#showsPause = isPlaying;
      const label = say(isPlaying ? "app.step.pause" : "app.step.play");
      Object.assign(this.play, { ariaLabel: label, title: withShortcut(label, say("app.cap.space")) });
      this.play.replaceChildren(icon(isPlaying ? "pause" : "play"));
    }
    this.classList.toggle("in-variation", !this.reader.isOnMainLine);
  }
}

customElements.define("kifu-controls", Controls);
