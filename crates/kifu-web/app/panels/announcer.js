import { boardHeadline } from "kifu/app/panels/board-views.js";
import { Panel } from "kifu/app/panels/panel.js";
import { say } from "kifu/app/words/catalogue.js";
import { gradeWords, hotspotWords, judgementWords, leadSize } from "kifu/app/words/values.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** Tells a screen reader of each node that the user comes to. */
export class Announcer extends Panel {
  #told = "";

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.role = "status";
    this.className = "unseen";
  }

  render() {
    const { node, scratch } = this.reader;
    const place = `${node} ${scratch.moves.length}`;
    if (place === this.#told) return;
    this.#told = place;
    this.textContent = scratch.isOn ? boardHeadline(this.reader) : this.#nodeWords();
  }

  #nodeWords() {
    const { game, node } = this.reader;
    const {
      name,
      comment,
      move_valuation: judgement,
      position_valuation: position,
      value,
      hotspot,
      gungi,
    } = game.at(node);
    const mover = game.move(node)?.side;
    const words = gungi?.words_message;
    const number = game.moveNumber[node];
    const branches = game.childCount[node];
    const sentences = [
      words && mover ? say(`app.announce.move.${mover}`, { number, words }) : game.headline(node),
      (gungi?.check || game.ending(node)) && game.state(node),
      name,
      judgement && judgementWords(judgement),
      position && gradeWords(position),
      value !== undefined && spokenValue(value),
      hotspot && hotspotWords(hotspot),
      branches > 1 && say("app.announce.variations", { count: branches }),
      comment?.slice(0, 5000),
    ];
    return sentences.filter(Boolean).join(say("app.announce.separator"));
  }
}

/** @param {number} value */
function spokenValue(value) {
  const size = leadSize(value);
  if (value === 0) return say("app.announce.value.even", { size });
  const side = value > 0 ? "black" : "white";
  return say(`app.announce.value.${side}`, { size });
}

customElements.define("kifu-announcer", Announcer);
