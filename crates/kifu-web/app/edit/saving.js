// Saving, and what to do when the file and the edits have gone different ways.

import { ask, form, openForm } from "kifu/app/edit/forms.js";
import { actOrAsk } from "kifu/app/edit/others-work.js";
import { link } from "kifu/app/state/address.js";
import { button } from "kifu/app/widgets/buttons.js";
import { download, withoutEnding } from "kifu/app/widgets/download.js";
import { field } from "kifu/app/widgets/field.js";
import { complain, notify, tell } from "kifu/app/widgets/notices.js";
import { segments } from "kifu/app/widgets/segments.js";
import { dateAndTime, say, wordMessage } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { Refused } from "kifu/backend/backend.js";
import { html } from "kifu/board/dom.js";

/** @import { Spot } from "kifu/app/edit/job-queue.js" */
/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Field, Update } from "kifu/backend/data.js" */

/** Save as shows its form only once the backend has proposed a name. A second press meanwhile would open another. */
let isAwaitingName = false;

/** @param {Update | null} update */
function tellOutcome(update) {
  if (update?.note_message) tell(wordMessage(update.note_message));
}

/** @param {Session} session */
export async function save(session, anyway = false) {
  try {
    tellOutcome(await session.act({ save: { anyway } }));
  } catch (error) {
    const reason = error instanceof Refused && error.reason;
    if (reason === "needs_name") saveAs(session, null, whyNameless(session, error));
    else if (reason === "changed_on_disk") askAboutChangedFile(session);
    else if (reason === "absent") complain(error);
    else {
      const text = say("app.edit.save.failed", { reason: messageOf(error) });
      notify(
        "outcome",
        text,
        "error",
        reason !== "unreachable" && button(say("app.edit.file.save-as"), () => saveAs(session)),
      );
    }
  }
}

/** @param {Session} session */
function ending({ reader }) {
  return reader.game.go ? "sgf" : "pgn";
}

/**
 * @param {Session} session
 * @param {unknown} refusal
 */
function whyNameless({ state: { origin, name } }, refusal) {
  if (origin === "upload") return say("app.edit.save.of-upload", { name });
  return origin === "archive" ? say("app.edit.save.of-archive", { name }) : messageOf(refusal);
}

/**
 * @param {Session} session
 * @param {number | null} nodeId The node whose branch alone is downloaded.
 */
export function downloadRecord(
  session,
  nodeId = null,
  name = `${withoutEnding(session.state.name)}.${ending(session)}`,
) {
  session.backend.record(session.gameId, nodeId).then((record) => download(record, name), complain);
}

/**
 * @param {Session} session
 * @param {"file" | "game" | "branch"} part
 */
function suggestedName(session, part) {
  const { backend, gameId, state } = session;
  const stem = withoutEnding(state.name);
  const wanted = {
    file: state.has_file && !state.is_gone_from_disk ? say("app.edit.save.copy-name", { stem }) : stem,
    game: `${stem}-${gameId.number}`,
    branch: say("app.edit.save.variation-name", { stem }),
  }[part];
  return backend.freeName(gameId, wanted).catch(() => `${wanted}.${ending(session)}`);
}

/**
 * @param {Session} session
 * @param {string} name
 */
async function saveGame(session, name) {
  const { node } = session.reader;
  const update = await session.act({ save_game_as: { name } });
  tellOutcome(update);
  if (update && update.new_place !== null) location.hash = link({ file: update.new_place, game: 1, node });
}

/**
 * @param {Session} session
 * @param {Spot | null} branch The node whose branch alone is saved.
 * @param {string} why
 */
export async function saveAs(session, branch = null, why = "") {
  if (isAwaitingName) return;
  const { folder, origin, game_count: count } = session.state;
  const isOneOfMany = !branch && origin === "archive" && count > 1;
  /** @type {"file" | "game" | "branch"} */
  let part = branch ? "branch" : isOneOfMany ? "game" : "file";
  isAwaitingName = true;
  let suggested = await suggestedName(session, part);
  isAwaitingName = false;
  const name = html("input", { type: "text", value: suggested, required: true, autocapitalize: "off" });
  const parts = { game: say("app.edit.save.this-game"), file: say("app.edit.save.all-games", { count }) };
  const choice = segments(say("app.edit.save.part"), parts, "game", async (chosen) => {
    part = chosen;
    const earlier = suggested;
    suggested = await suggestedName(session, part);
    if (name.value === earlier) name.value = suggested;
  });

  const withEnding = () => {
    const typed = name.value.trim();
    return /\.(sgf|pgn)$/i.test(typed) ? typed : `${typed}.${ending(session)}`;
  };
  const submit = async () => {
    if (part === "game") return saveGame(session, withEnding());
    // The spot says which node is meant.
    tellOutcome(await session.act({ save_as: { name: withEnding(), branch: branch && 0 } }, branch ?? undefined));
  };
  const downloadButton = button(say("app.edit.save.download"), () => {
    dialog.close();
    downloadRecord(session, part === "game" ? session.reader.game.id(0) : (branch?.nodeId ?? null), withEnding());
  });
  const content = [
    why && html("p", { class: "question" }, why),
    isOneOfMany && choice,
    field(say("app.edit.save.name"), name),
    html(
      "p",
      { class: "aside" },
      say(session.backend.device ? "app.edit.save.library" : "app.edit.save.folder", { folder }),
    ),
  ];
  /** @type {HTMLDialogElement} */
  const dialog = openForm(
    branch ? say("app.edit.save.variation-title") : say("app.edit.save.title"),
    form(content, say("app.edit.file.save"), submit, downloadButton),
  );
  name.setSelectionRange(0, withoutEnding(name.value).length);
}

/** @param {Session} session */
export function askAboutChangedFile(session) {
  const reload = () => actOrAsk(session, "reload", () => tell(say("app.edit.conflict.loaded")));
  ask(
    say("app.edit.conflict.title"),
    [say("app.edit.conflict.question", { name: session.state.name })],
    [say("app.edit.conflict.load"), reload],
    [say("app.edit.conflict.replace"), () => save(session, true)],
    [say("app.edit.file.save-as"), () => saveAs(session)],
  );
}

/** @param {Session} session */
export function offerDraft(session) {
  const { draft, name, is_edited } = session.state;
  if (!draft) return;
  const when = dateAndTime(new Date(draft.written * 1000));
  ask(
    say("app.edit.draft.title"),
    [
      say("app.edit.draft.question", { name, when }),
      !draft.is_of_this_version && say("app.edit.draft.file-changed"),
      is_edited && say("app.edit.draft.replaces-edits"),
    ],
    [say("app.edit.draft.discard"), () => session.act("discard").then(() => offerDraft(session), complain)],
    [
      say("app.edit.draft.restore"),
      () => actOrAsk(session, "restore_draft", () => tell(say("app.edit.draft.restored"))),
    ],
  );
}

/**
 * Whoever is still typing goes on in this dialog, which no key but its buttons' closes.
 * @param {Session} session
 * @param {Field} kind
 * @param {string} text
 */
export function askAboutOrphan(session, kind, text) {
  const { reader } = session;
  const yours = html("textarea", { rows: 4 }, text);
  const put = () => {
    const held = session.text(kind, reader.node);
    return session.type(kind, held, [held, yours.value].filter(Boolean).join("\n"), session.spot());
  };
  const content = [
    html("p", { class: "question" }, say("app.edit.orphan.question", { headline: reader.game.headline(reader.node) })),
    field(say(kind === "name" ? "app.edit.orphan.name" : "app.edit.orphan.comment"), yours),
  ];
  const drop = button(say("app.edit.orphan.drop"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = openForm(say("app.edit.orphan.title"), form(content, say("app.edit.orphan.put"), put, drop));
  dialog.classList.add("held");
  yours.focus();
  yours.setSelectionRange(text.length, text.length);
}
