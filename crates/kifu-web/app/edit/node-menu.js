// What can be done to the current node and its branch.

import { askText } from "kifu/app/edit/forms.js";
import { drawn } from "kifu/app/edit/icons.js";
import { markLine } from "kifu/app/edit/line-marking.js";
import { saveAs } from "kifu/app/edit/saving.js";
import { NONE } from "kifu/app/state/game.js";
import { button } from "kifu/app/widgets/buttons.js";
import { showMenu } from "kifu/app/widgets/dialog.js";
import { complain, tell } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { opponent } from "kifu/app/words/values.js";
import { letters } from "kifu/board/go/points.js";

/** @import { Mover } from "kifu/app/edit/mover.js" */
/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Tool } from "kifu/app/widgets/dialog.js" */
/** @import { EditRequest } from "kifu/backend/data.js" */

/** @param {Session} session */
export function deleteBranch(session, spot = session.spot()) {
  const { game } = session.reader;
  if (game.withId(spot.nodeId) === 0) return;
  const done = () => {
    const count = game.count - session.reader.game.count;
    if (count > 0) tell(say("app.edit.move.deleted", { count }));
  };
  session.lead(() => ["delete_branch"], spot).then(done, complain);
}

/** @param {Mover} mover */
export function showNodeMenu(mover) {
  const { session, reader } = mover;
  const { game, node } = reader;
  // The variation that the node is in starts at the nearest fork.
  let start = node;
  while (start > 0 && game.childCount[game.parent[start]] < 2) start = game.parent[start];
  const place = start > 0 ? game.children(game.parent[start]).indexOf(start) : 0;
  const spot = session.spot();
  const startSpot = session.spot(start);
  const reorder = (/** @type {number} */ step) => () =>
    session.edit(() => [{ reorder: place + step }], startSpot).catch(complain);
  const hasMove = game.move(node) !== null;
  showMenu(game.headline(node), [
    mover.isStuck && [drawn("edit"), say("app.edit.move.mend"), () => mover.askFor("mend")],
    hasMove && node > 0 && [drawn("edit"), say("app.edit.move.correct"), () => mover.askFor("correct")],
    (game.firstChild[node] !== NONE || mover.isStuck) && [
      drawn("insert"),
      say("app.edit.move.insert"),
      () => mover.askFor("insert"),
    ],
    (game.isProblem || !game.go) && node > 0 && ["check", say("app.edit.line.mark"), () => markLine(session), "R"],
    ["keys", say("app.edit.move.type"), () => typeMove(mover)],
    !reader.isOnMainLine && [
      drawn("top"),
      say("app.edit.move.make-main"),
      () => mover.edit(() => ["make_main_line"], spot),
    ],
    place > 0 && ["up", say("app.edit.move.up"), reorder(-1)],
    start > 0 && game.nextSibling[start] !== NONE && ["down", say("app.edit.move.down"), reorder(1)],
    [
      drawn("save"),
      say(node > 0 ? "app.edit.move.save-variation" : "app.edit.move.save-game"),
      () => saveAs(session, spot),
    ],
    ...(game.go ? goTools(session) : []),
    node > 0 &&
      game.firstChild[node] !== NONE && [
        drawn("minus"),
        say("app.edit.move.delete-node"),
        () => mover.edit(() => ["delete_node"], spot),
      ],
    node > 0 && [
      drawn("trash"),
      say("app.edit.move.delete-branch"),
      () => deleteBranch(session, spot),
      say("app.cap.delete"),
    ],
  ]);
}

/** @param {Mover} mover */
function typeMove(mover) {
  const { go } = mover.reader.game;
  const passWord = say("app.edit.move.pass-word");
  const example = go ? say("app.edit.move.go-example", { passWord }) : say("app.edit.move.gungi-example");
  askText(say("app.edit.move.type-title"), example, "", async (typed) => {
    const text = typed.normalize("NFKC").trim().toLowerCase();
    if (!go) return mover.move(text);
    if (text === passWord || text === "pass") return mover.move("pass");
    const place = go.named(text);
    if (!place) throw new Error(say("app.edit.move.no-such-point"));
    return mover.move(letters(place));
  });
}

/**
 * @param {Session} session
 * @returns {(Tool | false)[]}
 */
function goTools(session) {
  const { game, node } = session.reader;
  const spot = session.spot();
  const send = (/** @type {EditRequest} */ edit) => session.edit(() => [edit], spot);
  const other = opponent(game.toPlay(node));
  const { move_number: number, go } = game.at(node);
  const setNumber = async (/** @type {string} */ text) => {
    if (!/^\s*\d{0,9}\s*$/.test(text)) throw new Error(say("app.edit.move.bad-number"));
    await send({ move_number: text.trim() ? Number(text) : null });
  };
  const startFigure = () => {
    const remove = button(say("app.edit.figure.none"), () => {
      dialog.close();
      send({ figure: null }).catch(complain);
    });
    /** @type {HTMLDialogElement} */
    const dialog = askText(
      say("app.edit.figure.title"),
      say("app.edit.figure.name"),
      go?.figure ?? "",
      (title) => send({ figure: title }),
      go?.figure !== undefined && remove,
    );
  };
  return [
    [
      drawn("turn"),
      say(`app.edit.move.give-turn.${other}`),
      () => session.lead(() => [{ to_play: other }], spot).catch(complain),
    ],
    game.move(node) !== null && [
      drawn("hash"),
      say("app.edit.move.set-number"),
      () =>
        askText(say("app.edit.move.number-title"), say("app.edit.move.number-hint"), String(number ?? ""), setNumber),
    ],
    [
      drawn("picture"),
      go?.figure === undefined ? say("app.edit.figure.start") : say("app.edit.figure.change"),
      startFigure,
    ],
  ];
}
