import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** In pixels. */
const PULL = 30;

/**
 * The grip of a panel that on a phone slides over the page. A touch or a pull upwards gives the panel the board's room
 * too, as the class `tall`, and a pull downwards lowers it or closes it.
 * @param {HTMLElement} panel
 * @param {() => void} close
 */
export function drawerGrip(panel, close) {
  const grip = html("button", { type: "button", class: "grip", "aria-label": say("app.drawer.resize") });
  /** @type {number | null} */
  let pressedAt = null;
  let hasPulled = false;
  grip.addEventListener("pointerdown", (event) => {
    pressedAt = event.clientY;
    hasPulled = false;
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", ({ clientY }) => {
    if (pressedAt === null || Math.abs(clientY - pressedAt) < PULL) return;
    const isUpwards = clientY < pressedAt;
    pressedAt = null;
    hasPulled = true;
    if (isUpwards || panel.classList.contains("tall")) panel.classList.toggle("tall", isUpwards);
    else close();
  });
  grip.addEventListener("pointerup", () => {
    pressedAt = null;
  });
  grip.addEventListener("click", () => {
    if (!hasPulled) panel.classList.toggle("tall");
    hasPulled = false;
  });
  return grip;
}
