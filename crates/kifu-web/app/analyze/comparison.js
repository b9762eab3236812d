// How tried moves compare with the game's.

import { say } from "kifu/app/words/catalogue.js";
import { sideName, withoutEndSign } from "kifu/app/words/values.js";

/** @import { Analyst } from "kifu/app/analyze/analyst.js" */
/** @import { Game } from "kifu/app/state/game.js" */
/** @import { Reader } from "kifu/app/state/reader.js" */

/** A smaller difference is within what the same search gives twice. */
const NOISE = 0.25;

/**
 * As players say it.
 * @param {Game} game
 * @param {string} text
 */
export function moveLabel(game, text) {
  return game.go?.label(text) ?? text;
}

/**
 * Such as "2.1 better than K9", for the player who has left the record. Where that has no move, the engine's best stands for it.
 * @param {Reader} reader
 * @param {Pick<Analyst, "analysis" | "yardstick" | "recordedMove">} analyst
 * @returns {{ words: string, gain: number } | null} A gain within the noise is 0.
 */
export function comparison({ game, scratch }, { analysis, yardstick, recordedMove }) {
  if (!scratch.isOn || !analysis || !yardstick) return null;
  const [{ side, text }] = scratch.moves;
  const [best] = yardstick.candidates;
  const other = recordedMove === undefined ? best : { ...yardstick, text: game.move(recordedMove)?.text ?? "" };
  if (!other) return null;
  const isOneMove = scratch.moves.length === 1;
  if (other === best && isOneMove && withoutEndSign(text) === withoutEndSign(best.text)) {
    return { words: say("app.analyze.best"), gain: 0 };
  }

  const gain = (analysis.value - other.value) * (side === "black" ? 1 : -1);
  const label = moveLabel(game, other.text);
  const move = other === best ? say("app.analyze.engines-move", { move: label }) : label;
  if (Math.abs(gain) < NOISE) return { words: say("app.analyze.same", { move }), gain: 0 };
  const size = Math.abs(gain).toFixed(1);
  const player = sideName(side);
  const words = isOneMove
    ? say(gain > 0 ? "app.analyze.better" : "app.analyze.worse", { size, move })
    : say(gain > 0 ? "app.analyze.line-better" : "app.analyze.line-worse", { size, move, player });
  return { words, gain };
}
