import { Panel } from "kifu/app/panels/panel.js";
import { stone } from "kifu/app/widgets/signs.js";
import { say } from "kifu/app/words/catalogue.js";
import { rankWords } from "kifu/app/words/facts.js";
import { opponent, SIDES, sideName } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";
import { readFen } from "kifu/board/gungi/fen.js";

/** @import { Clock, Side } from "kifu/backend/data.js" */

/** The two players, with their prisoners and clocks. */
export class Players extends Panel {
  /** @type {Partial<Record<Side, { key: string, card: HTMLElement }>>} */
  #shown = {};

  render() {
    const { game, node, gungi, stones, scratch, toPlay } = this.reader;
    const { names, ranks } = game.info(node);
    const isOver = scratch.isOn ? gungi?.ending_message : game.ending(node);
    for (const side of SIDES) {
      // Mostly only the turn has changed, which needs no new layout.
      const key = JSON.stringify([names, ranks, game.at(node).clocks?.[side], stones?.captures[side], gungi?.fen]);
      const shown = this.#shown[side];
      const card = shown?.key === key ? shown.card : this.#card(side);
      if (!shown) this.append(card);
      else if (card !== shown.card) shown.card.replaceWith(card);
      this.#shown[side] = { key, card };
      const isToPlay = toPlay === side && !isOver;
      card.classList.toggle("to-play", isToPlay);
      card.ariaLabel = isToPlay ? say(`app.player.to-play.${side}`) : sideName(side);
    }
  }

  /** @param {Side} side */
  #card(side) {
    const { game, node, gungi, stones } = this.reader;
    const { names, ranks } = game.info(node);
    const name = names[side] ?? sideName(side);
    const rank = ranks[side];
    const clock = game.at(node).clocks?.[side];
    return html(
      "div",
      { class: `player ${side}`, role: "group" },
      stone(side),
      html(
        "span",
        { class: "who", title: name },
        html("b", { dir: "auto" }, name),
        rank && html("span", { class: "rank" }, rankWords(rank)),
      ),
      html(
        "span",
        { class: "standing" },
        stones && prisoners(side, stones.captures[side]),
        gungi &&
          html(
            "span",
            { class: "long" },
            say("app.player.pieces", {
              held: readFen(gungi.fen).hands[side].length,
              captured: gungi.captures?.[side].length ?? 0,
            }),
          ),
        clock && html("span", { class: "clock" }, clockText(clock)),
      ),
    );
  }
}

/**
 * In words, and for the header as a small stone with a number.
 * @param {Side} side Who has taken them.
 * @param {number} count
 */
function prisoners(side, count) {
  const words = say("app.player.prisoners", { count });
  const short = html(
    "span",
    { class: "short", title: words, "aria-hidden": "true", "data-count": count },
    stone(opponent(side)),
  );
  return html("span", { class: "prisoners" }, html("span", { class: "long" }, words), count > 0 && short);
}

/**
 * Such as "1:05:09" or "0:30 (3)".
 * @param {Clock} clock
 */
function clockText({ seconds, moves_left: moves }) {
  const overtime = moves === null ? "" : `(${moves})`;
  if (seconds === null) return overtime;
  const whole = Math.floor(Math.abs(seconds));
  const two = (/** @type {number} */ count) => String(count).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${seconds < 0 ? "−" : ""}${start}:${two(whole % 60)} ${overtime}`.trim();
}

customElements.define("kifu-players", Players);
