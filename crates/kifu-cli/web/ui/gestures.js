/** @import { Reader } from "kifu/model/reader.js" */

/** A notch of a mouse's wheel is at least this many pixels; a touchpad sends many smaller amounts. */
const WHEEL_STEP = 40;

/**
 * Lets the wheel step through the game.
 * @param {HTMLElement} board
 * @param {Reader} reader
 */
export function listenToGestures(board, reader) {
  let turned = 0;
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const amount = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    turned = Math.sign(amount) === Math.sign(turned) ? turned + amount : amount;
    if (Math.abs(turned) < WHEEL_STEP) return;
    reader.step(Math.sign(turned));
    turned = 0;
  };
  board.addEventListener("wheel", onWheel, { passive: false });
}
