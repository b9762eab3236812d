// Marks a line of a problem as right or wrong. RIGHT in a comment is what most programs for problems look for.

import { complain, hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { Session } from "kifu/app/edit/session.js" */

const OWN_MARK = /^(RIGHT|WRONG)(?:\n|$)/;

/**
 * The comment with the next mark: RIGHT, then WRONG, then none. It opens the comment, so it counts before the author's words.
 * @param {string} comment
 * @param {boolean} isRight Whether the record calls the line right in some other way.
 */
export function withNextMark(comment, isRight) {
  const mark = comment.match(OWN_MARK)?.[1];
  const rest = comment.replace(OWN_MARK, "");
  if (mark === "WRONG") return rest;
  return [mark === "RIGHT" || isRight ? "WRONG" : "RIGHT", rest].filter(Boolean).join("\n");
}

/**
 * Goes to the end of the line, since the last mark on it decides, and changes the mark there.
 * @param {Session} session
 */
export function markLine(session) {
  const { reader } = session;
  const end = reader.line[reader.line.length - 1];
  if (reader.game.moveNumber[end] === reader.game.moveNumber[0]) return hint(say("app.edit.line.no-move"));
  reader.goTo(end);
  const edits = (/** @type {number} */ node) => {
    const { game } = reader;
    const isRight = game.data.problems.some(({ right, is_marked: isMarked }) => isMarked && right.includes(node));
    return [{ comment: withNextMark(game.at(node).comment ?? "", isRight) }];
  };
  const tellMark = () => {
    const mark = reader.game.at(reader.node).comment?.match(OWN_MARK)?.[1];
    const hasOwnWords = Boolean(reader.game.at(reader.node).comment?.replace(OWN_MARK, ""));
    if (mark && hasOwnWords)
      hint(say(mark === "RIGHT" ? "app.edit.line.right-with-words" : "app.edit.line.wrong-with-words"));
    else if (mark) hint(say(mark === "RIGHT" ? "app.edit.line.right" : "app.edit.line.wrong"));
    else hint(say("app.edit.line.unmarked"));
  };
  session.edit(edits).then(tellMark, complain);
}
