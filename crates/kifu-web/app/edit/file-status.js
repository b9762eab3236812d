import { ask } from "kifu/app/edit/forms.js";
import { drawn } from "kifu/app/edit/icons.js";
import { editGameInfo } from "kifu/app/edit/info-form.js";
import { askForNewGame } from "kifu/app/edit/new-game.js";
import { chooseFile } from "kifu/app/edit/opening.js";
import { actOrAsk } from "kifu/app/edit/others-work.js";
import { askAboutChangedFile, downloadRecord, offerDraft, save, saveAs } from "kifu/app/edit/saving.js";
import { Panel } from "kifu/app/panels/panel.js";
import { link } from "kifu/app/state/address.js";
import { button } from "kifu/app/widgets/buttons.js";
import { showMenu } from "kifu/app/widgets/dialog.js";
import { hint, notify, tell } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Session } from "kifu/app/edit/session.js" */

/** @type {Set<number>} The places of other files whose unsaved edits have been told of. */
let pointedOut = new Set();

/** The header's button for saving, and the notices about the file. */
export class FileStatus extends Panel {
  /** @type {Record<string, string | false | null>} A notice that was dismissed stays away until its cause has gone. */
  #told = {};
  /** The file's name at the last drawing. */
  #name;

  /**
   * @param {Session} session
   * @param {{ isOn: boolean }} editing
   */
  constructor(session, editing) {
    super(session.reader);
    this.session = session;
    this.editing = editing;
    this.#name = session.state.name;
    this.save = html("button", { type: "button", class: "button save", onclick: () => this.#press() });
    this.append(this.save);
  }

  /** With nothing else to save, the button leads to the edits that wait. */
  get #offersDraft() {
    const { state, hasUnsentText } = this.session;
    return state.draft !== null && !state.is_edited && !hasUnsentText;
  }

  #press() {
    if (this.#offersDraft) offerDraft(this.session);
    else save(this.session);
  }

  render() {
    const { session, reader, editing } = this;
    const { state, hasUnsentText, stoppage } = session;
    const isUnsaved = state.is_edited || hasUnsentText || state.is_gone_from_disk || state.has_changed_on_disk;
    const needsSaving = isUnsaved || this.#offersDraft || (!state.has_file && editing.isOn);
    const { title } = reader.game;
    const hasDot = isUnsaved || this.#offersDraft || state.other_unsaved.length > 0;
    update(document, { title: say(hasDot ? "app.edit.file.unsaved-title" : "app.page.title", { title }) });
    let words = {
      textContent: say("app.edit.file.saved"),
      title: say("app.edit.file.all-saved", { name: state.name }),
    };
    if (needsSaving) words = { textContent: say("app.edit.file.save"), title: say("app.edit.file.unsaved") };
    if (this.#offersDraft)
      words = { textContent: say("app.edit.file.draft"), title: say("app.edit.file.earlier-edits") };
    update(this.save, { hidden: !needsSaving && !editing.isOn, ...words });
    this.save.classList.toggle("primary", needsSaving);

    this.#tell("server", stoppage === "unreachable" && (editing.isOn || isUnsaved) && unreachableWords(session));
    this.#tell("absent", stoppage === "absent" && say("app.edit.file.absent", { name: state.name }));
    if (!isUnsaved) pointOutUnsaved(state.other_unsaved);
    if (state.name !== this.#name && state.name !== session.ownName) {
      notify("name", say("app.edit.file.renamed", { old: this.#name, name: state.name }), "warning");
    }
    this.#name = state.name;
    this.#tell("draft", state.draft_failure && say("app.edit.file.no-draft", { reason: state.draft_failure }));
    this.#tell("gone", state.is_gone_from_disk && say("app.edit.file.gone", { name: state.name }));
    this.#tell("disk", state.has_changed_on_disk && say("app.edit.file.changed", { name: state.name }), () =>
      button(say("app.edit.file.choose-version"), () => askAboutChangedFile(session)),
    );
  }

  /**
   * @param {string} topic
   * @param {string | false | null} text
   * @param {() => Element} [action]
   */
  #tell(topic, text, action) {
    if (this.#told[topic] !== text) notify(topic, text, "warning", action?.());
    this.#told[topic] = text;
  }
}

/**
 * Briefly and once for each, since their edits are safe in drafts and the start page lists them.
 * @param {[place: number, name: string][]} others
 */
function pointOutUnsaved(others) {
  const other = others.find(([place]) => !pointedOut.has(place));
  pointedOut = new Set(others.map(([place]) => place));
  if (!other) return;
  const [file, name] = other;
  const goThere = button(say("app.edit.file.go-there"), () => location.assign(link({ file, game: 0, node: 0 })));
  hint(say("app.edit.file.other-unsaved", { name }), goThere);
}

/** @param {Session} session */
function unreachableWords({ state, hasUnsentText }) {
  if (hasUnsentText) return say("app.edit.file.unreachable-unsent");
  if (state.is_edited && !state.draft_failure) return say("app.edit.file.unreachable-drafted");
  return say("app.edit.file.unreachable");
}

/** @param {Session} session */
export function showFileMenu(session) {
  const { name, draft, has_file, origin, is_edited } = session.state;
  const isPacked = origin === "archive";
  const goHome = () => {
    location.hash = "";
  };
  const askToDiscardRecord = () =>
    ask(
      say("app.edit.file.discard-title"),
      [say("app.edit.file.discard-warning", { name })],
      [say("app.edit.file.discard-confirm"), () => actOrAsk(session, "discard", goHome)],
      [say("app.edit.form.cancel"), () => {}],
    );
  const askToDiscardEdits = () =>
    ask(
      say("app.edit.draft.title"),
      [say("app.edit.file.discard-edits-warning", { name })],
      [say("app.edit.draft.discard"), () => actOrAsk(session, "discard")],
      [say("app.edit.form.cancel"), () => {}],
    );
  const revert = () => actOrAsk(session, "reload", () => tell(say("app.edit.conflict.loaded")));
  showMenu(name, [
    [drawn("save"), say("app.edit.file.save"), () => save(session), say("app.cap.ctrl", { key: "S" })],
    [drawn("save"), say("app.edit.file.save-as"), () => saveAs(session), say("app.cap.ctrl-shift", { key: "S" })],
    ["download", say("app.header.download"), () => downloadRecord(session)],
    ["info", say("app.edit.file.edit-info"), () => editGameInfo(session)],
    draft && [drawn("undo"), say("app.edit.file.earlier-edits"), () => offerDraft(session)],
    [drawn("plus"), say("app.edit.file.new-game"), () => askForNewGame(session.backend)],
    [drawn("folder"), say("app.edit.file.open"), () => chooseFile(session.backend)],
    has_file && is_edited && [drawn("undo"), say("app.edit.file.revert"), revert],
    !has_file && !isPacked && [drawn("trash"), say("app.edit.file.discard"), askToDiscardRecord],
    isPacked && is_edited && !draft && [drawn("trash"), say("app.edit.file.discard-edits"), askToDiscardEdits],
  ]);
}

customElements.define("kifu-file-status", FileStatus);
