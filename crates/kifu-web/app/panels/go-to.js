import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

export const JUMP = 10;

/**
 * The ways to go far along the line. The board stays in sight.
 * @param {Reader} reader
 */
export function showGoTo(reader) {
  const place = html("output");
  const slider = html("input", { type: "range", max: reader.line.length - 1, "aria-label": say("app.step.go-to") });
  const follow = () => {
    slider.max = String(reader.line.length - 1);
    slider.value = String(reader.depth);
    place.value = reader.game.headline(reader.node);
    slider.ariaValueText = place.value;
  };
  const jump = (/** @type {number} */ count) => () => {
    reader.step(count);
    follow();
  };
  slider.addEventListener("input", () => {
    reader.goTo(reader.line[slider.valueAsNumber]);
    follow();
  });
  const play = () => {
    dialog.close();
    reader.togglePlaying();
  };
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    say("app.step.go-to"),
    place,
    slider,
    html(
      "div",
      { class: "jumps" },
      button(say("app.step.back", { count: JUMP }), jump(-JUMP)),
      button(say(reader.isPlaying ? "app.step.pause" : "app.step.play"), play, "primary"),
      button(say("app.step.forward", { count: JUMP }), jump(JUMP)),
    ),
  );
  dialog.classList.add("narrow", "go-to");
  follow();
  slider.focus();
}
