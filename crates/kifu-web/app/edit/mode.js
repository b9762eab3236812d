// Editing: a touch on the board changes the record. An exported page has none of this folder.

import { CountingMode, isCountable } from "kifu/app/count/mode.js";
import { AnnotationForm } from "kifu/app/edit/annotation-form.js";
import { writeCount } from "kifu/app/edit/count-writing.js";
import { FileStatus, showFileMenu } from "kifu/app/edit/file-status.js";
import { FormDrawer } from "kifu/app/edit/form-drawer.js";
import { GoInput } from "kifu/app/edit/go-input.js";
import { editedMoves } from "kifu/app/edit/gungi-input.js";
import { drawn } from "kifu/app/edit/icons.js";
import { fileControls } from "kifu/app/edit/info-form.js";
import { Keeper } from "kifu/app/edit/keeping.js";
import { editingKeys } from "kifu/app/edit/keys.js";
import { Mover } from "kifu/app/edit/mover.js";
import { acceptRecords } from "kifu/app/edit/opening.js";
import { showPictures } from "kifu/app/edit/pictures.js";
import { Reviewer } from "kifu/app/edit/reviewing.js";
import { offerDraft } from "kifu/app/edit/saving.js";
import { Session } from "kifu/app/edit/session.js";
import { Toolbar } from "kifu/app/edit/toolbar.js";
import { explainFailure } from "kifu/app/engine/help.js";
import { ENGINE } from "kifu/app/engine/icons.js";
import { askForDeadStones } from "kifu/app/engine/watch.js";
import { isShown, togglePanel } from "kifu/app/panels/toggles.js";
import { PiecePicker } from "kifu/app/read/piece-picker.js";
import { goTargets, gungiTargets } from "kifu/app/read/targets.js";
import { remember, settings } from "kifu/app/state/settings.js";
import { button, wordedButton } from "kifu/app/widgets/buttons.js";
import { clearNotices, tell } from "kifu/app/widgets/notices.js";
import { isSmall } from "kifu/app/widgets/screen.js";
import { say } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";

/** @import { Field } from "kifu/backend/data.js" */
/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Mode, Touch } from "kifu/app/state/modes.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

/** @implements {Mode} */
class EditingMode {
  #workspace;
  #goInput;
  #gungiInput;
  #toolbar;
  #form;
  #drawer;

  /**
   * @param {Workspace} workspace
   * @param {Mover} mover
   */
  constructor(workspace, mover) {
    this.mover = mover;
    this.#workspace = workspace;
    this.#goInput = new GoInput(mover);
    this.#gungiInput = new PiecePicker(workspace.reader, editedMoves(mover));
    this.#toolbar = new Toolbar(mover, workspace.reader.game.go ? this.#goInput : null, workspace.stage);
    this.#form = new AnnotationForm(mover.session);
    this.#drawer = new FormDrawer(workspace.element, this.#form);
  }

  get isOn() {
    return this.#workspace.modes.current === this;
  }

  start() {
    this.#workspace.modes.enter(this);
  }

  toggle() {
    this.#workspace.modes.toggle(this);
  }

  enter() {
    const { reader, element, main, infoBox } = this.#workspace;
    if (isSmall() && isShown("overview")) togglePanel(reader, "overview");
    remember("editing", "on");
    element.classList.add("editing");
    main.prepend(this.#toolbar);
    infoBox.append(this.#form);
  }

  leave() {
    remember("editing", "off");
    this.mover.cancel();
    this.#gungiInput.putDown();
    this.#drawer.lower();
    this.#workspace.element.classList.remove("editing");
    this.#toolbar.remove();
    this.#form.remove();
  }

  /** @param {Touch} touch */
  touch(touch) {
    if (touch.kind === "points") this.#goInput.touch(touch);
    if (touch.kind === "piece") this.mover.session.settled().then(() => this.#gungiInput.touch(touch));
  }

  /**
   * Whoever edits can reach every point, so nothing is cropped.
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    return {
      ...view,
      targets: goTargets(this.mover.reader),
      areTargetsInert: true,
      crop: null,
      showsHiddenLines: true,
      gesture: this.#goInput.tool.gesture,
      toPlay: this.mover.side,
    };
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    return { ...view, targets: gungiTargets(this.mover.reader), areTargetsInert: true, ...this.#gungiInput.choice };
  }

  /** @param {Field} field */
  write(field) {
    const { reader, infoBox } = this.#workspace;
    if (!isShown("infoBox")) togglePanel(reader, "infoBox");
    // At once, or the first letters typed would be taken for keys.
    infoBox.hidden = false;
    this.#drawer.raise();
    this.#form.render();
    this.#form.fields[field].focus();
  }
}

/**
 * @param {Workspace} workspace
 * @param {Session} session
 */
function addCounting(workspace, session) {
  const { backend, reader, header } = workspace;
  const write = () => mode.settled && writeCount(session, mode.settled);
  const explain = (/** @type {unknown} */ error) => explainFailure(backend.kataGo, messageOf(error));
  const judge = () => mode.consult(() => askForDeadStones(backend, reader)).catch(explain);
  /** @type {CountingMode} */
  const mode = new CountingMode(workspace, backend.count, {
    buttons: [
      backend.kataGo && wordedButton([ENGINE, say("app.count.ask-engine"), judge]),
      button(say("app.count.write"), write),
    ].filter((element) => element !== undefined),
  });
  header.addMode({
    mode,
    icon: drawn("hash"),
    name: say("app.count.mode"),
    does: say("app.count.mode-hint"),
    suitsRecord: () => isCountable(reader.game),
  });
}

/** @typedef {ReturnType<typeof addEditing>} Editor What other parts of the page change the record with. */

/** @param {Workspace} workspace */
export function addEditing(workspace) {
  const { backend, reader, modes, header, keys } = workspace;
  clearNotices();
  acceptRecords(backend);
  const session = new Session(backend, reader);
  const mode = new EditingMode(workspace, new Mover(session));
  const reviewer = new Reviewer(session, workspace);
  keys.add(editingKeys(mode, modes));
  header.buttons.prepend(new FileStatus(session, mode));
  header.addMode({
    mode,
    icon: drawn("edit"),
    name: say("app.edit.file.edit"),
    does: say("app.edit.mode-hint"),
    key: "E",
  });
  const fileLabel = say("app.edit.file.menu");
  header.addMainTool([drawn("folder"), fileLabel, () => showFileMenu(session)], fileLabel);
  header.addMainTool(
    [drawn("review"), say("app.edit.review.start"), () => reviewer.start()],
    say("app.edit.review.title"),
  );
  header.addMainTool(
    [drawn("picture"), say("app.edit.pictures.title"), () => showPictures(session), say("app.cap.ctrl", { key: "P" })],
    say("app.edit.pictures.word"),
  );
  addCounting(workspace, session);
  header.offerFileControls(() => fileControls(session));
  reviewer.resume();
  if (settings.editing === "on") mode.start();
  const { origin, is_edited: isEdited, name } = session.state;
  if (!isEdited) offerDraft(session);
  if (!isEdited && origin === "upload") tell(say("app.edit.open.is-copy", { name }));
  return { session, reviewer, keeper: new Keeper(session) };
}
