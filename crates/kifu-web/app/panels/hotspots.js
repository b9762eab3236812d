import { partitionPoint } from "kifu/app/state/sorted.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { flame } from "kifu/app/widgets/signs.js";
import { VirtualList } from "kifu/app/widgets/virtual-list.js";
import { say } from "kifu/app/words/catalogue.js";
import { firstWords, withoutEndSign } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** @param {Reader} reader */
export function listHotspots(reader) {
  const { game } = reader;
  const { hotspots } = game;
  const list = new VirtualList((node) => {
    const { hotspot = 1 } = game.at(node);
    const isSpoiler = reader.isSpoiler(node);
    const { name, comment = "" } = isSpoiler ? {} : game.at(node);
    const headline = isSpoiler ? withoutEndSign(game.headline(node)) : game.headline(node);
    const onclick = () => {
      dialog.close();
      reader.jumpTo(node);
    };
    const details = [name && headline, node > game.mainEnd && say("app.hotspot.in-variation"), firstWords(comment)];
    return html(
      "button",
      { type: "button", class: "row two-lines", onclick },
      flame(hotspot),
      html("b", {}, name ?? headline),
      html("small", {}, details.filter(Boolean).join(" · ")),
    );
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    say("app.hotspot.count", { count: hotspots.length }),
    hotspots.length > 0 ? list : html("p", { class: "nothing" }, say("app.hotspot.none")),
  );
  list.show(
    hotspots,
    reader.node,
    partitionPoint(hotspots.length, (index) => hotspots[index] < reader.node),
  );
}
