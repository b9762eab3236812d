import { Panel } from "kifu/app/panels/panel.js";
import { stone } from "kifu/app/widgets/signs.js";
import { say } from "kifu/app/words/catalogue.js";
import { opponent, SIDES, sideName } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";
import { readFen } from "kifu/board/gungi/fen.js";

/** @import { Clock, Side } from "kifu/backend/data.js" */

/** The two players, with their prisoners and clocks. */
export class Players extends Panel {
  render() {
    for (const [index, side] of SIDES.entries()) {
      const shown = this.children.item(index);
      const card = this.#card(side);
      // Mostly only the turn has changed, which needs no new layout.
      if (shown?.innerHTML !== card.innerHTML) shown ? shown.replaceWith(card) : this.append(card);
      else Object.assign(shown, { className: card.className, ariaLabel: card.ariaLabel });
    }
  }

  /** @param {Side} side */
  #card(side) {
    const { game, node, gungi, stones, scratch } = this.reader;
    const { names, ranks } = game.info(node);
    const name = names[side] ?? sideName(side);
    const rank = ranks[side];
    const clock = game.at(node).clocks?.[side];
    const isOver = scratch.isOn ? gungi?.ending_message : game.ending(node);
    const toPlay = this.reader.toPlay === side && !isOver;
    return html(
      "div",
      {
        class: `player ${side}${toPlay ? " to-play" : ""}`,
        role: "group",
        "aria-label": toPlay ? say(`app.player.to-play.${side}`) : sideName(side),
      },
      stone(side),
      html(
        "span",
        { class: "who", title: name },
        html("b", { dir: "auto" }, name),
        rank && html("span", { class: "rank" }, rank),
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
