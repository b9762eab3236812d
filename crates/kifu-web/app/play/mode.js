// Playing: a touch on the board is a move against the engine. An exported page has none of this folder.

import { CountingMode } from "kifu/app/count/mode.js";
import { ask } from "kifu/app/edit/forms.js";
import { askForNewGame } from "kifu/app/edit/new-game.js";
import { save } from "kifu/app/edit/saving.js";
import { undo } from "kifu/app/edit/undoing.js";
import { goAdvice, gungiAdvice } from "kifu/app/engine/advice.js";
import { OPPONENT } from "kifu/app/engine/icons.js";
import { askForDeadStones } from "kifu/app/engine/watch.js";
import { Match } from "kifu/app/play/match.js";
import { Opponent } from "kifu/app/play/opponent.js";
import { PlayPanel } from "kifu/app/play/panel.js";
import { askToPlay } from "kifu/app/play/starting.js";
import { PiecePicker } from "kifu/app/read/piece-picker.js";
import { placeStone } from "kifu/app/state/go-rules.js";
import { remember } from "kifu/app/state/settings.js";
import { button } from "kifu/app/widgets/buttons.js";
import { complain, hint } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { letters } from "kifu/board/go/points.js";

/** @import { Editor } from "kifu/app/edit/mode.js" */
/** @import { Workspace } from "kifu/app/panels/workspace.js" */
/** @import { Terms } from "kifu/app/state/address.js" */
/** @import { Mode, Touch } from "kifu/app/state/modes.js" */
/** @import { Point } from "kifu/board/go/points.js" */
/** @import { GoView } from "kifu/board/go/view.js" */
/** @import { GungiView } from "kifu/board/gungi/view.js" */

const HINT_SIGN = "✓";

/** @implements {Mode} */
class PlayingMode {
  shunsAnalysis = true;
  /** Whether the count has taken the panel's place, as it does after two passes. */
  #isCounting = false;
  #workspace;
  #session;
  #match;
  #opponent;
  #picker;
  #counting;
  #panel;

  /**
   * @param {Workspace} workspace
   * @param {Editor} editor
   * @param {Terms} terms
   */
  constructor(workspace, editor, terms) {
    const { backend, reader } = workspace;
    const match = new Match(editor.session, terms);
    const opponent = new Opponent(backend, reader, () => (this.#isOn ? match : null));
    this.terms = terms;
    this.address = { terms };
    this.#workspace = workspace;
    this.#session = editor.session;
    this.#match = match;
    this.#opponent = opponent;
    this.#picker = new PiecePicker(reader, {
      side: terms.side,
      legalMoves: () => backend.trial(reader.game.data.entry, reader.game.id(reader.node), []),
      move: async (text) => this.#mayMove && match.play(text),
    });
    this.#counting = new CountingMode(workspace, backend.count, {
      hasFixedTerms: true,
      buttons: [
        button(say("app.play.play-on"), () => this.#takeBack()),
        button(say("app.play.accept"), () => this.#accept(), "primary"),
      ],
    });
    const kataGo = reader.game.go && backend.kataGo;
    this.#panel = new PlayPanel(reader, { match, opponent, kataGo }, this.#actions(editor));
    reader.watch(() => this.#isOn && this.#arrange());
  }

  /** @param {Editor} editor */
  #actions({ session, reviewer }) {
    const { backend, reader, modes } = this.#workspace;
    const { terms } = this;
    const match = this.#match;
    return {
      takeBack: () => this.#takeBack(),
      hint: () => this.#opponent.toggleHint(),
      pass: () => match.play("pass").catch(complain),
      resign: () =>
        ask(
          say("app.play.resign-question"),
          [],
          [say("app.play.resign"), () => match.resign().catch(complain)],
          [say("app.play.play-on"), () => {}],
        ),
      save: () => save(session),
      review: () => {
        modes.toggle(this);
        reviewer.start();
      },
      again: () => askForNewGame(backend, { terms, game: reader.game }),
      return: () => reader.goTo(match.end),
      branch: () => askToPlay(session, terms).catch(complain),
    };
  }

  get #isOn() {
    return this.#workspace.modes.current === this;
  }

  get #isAtEnd() {
    return this.#workspace.reader.node === this.#match.end;
  }

  get #mayMove() {
    return this.#isOn && this.#isAtEnd && this.#match.phase === "yours" && !this.#match.isSending;
  }

  enter() {
    this.#workspace.element.classList.add("playing");
    this.#match.begin();
    this.#arrange();
  }

  leave() {
    this.#picker.putDown();
    this.#counting.leave();
    this.#isCounting = false;
    this.#workspace.element.classList.remove("playing");
    this.#panel.remove();
  }

  /** Undoing the engine's move alone would only have it played again. */
  undo() {
    if (this.#match.hasChangedLast) this.#takeBack();
    else undo(this.#session);
  }

  #takeBack() {
    const match = this.#match;
    const takeBack = () => !match.isSending && match.takeBack().catch(complain);
    const count = match.takenBack.length - 1;
    if (count < 1) takeBack();
    else {
      const question = say("app.play.variations-go", { count });
      const label = say("app.scratch.take-back");
      ask(label, [question], [say("app.edit.form.cancel"), () => {}], [label, takeBack]);
    }
  }

  #arrange() {
    const isCounting = this.#isAtEnd && this.#match.phase === "counting";
    if (!this.#panel.isConnected) this.#workspace.notes.prepend(this.#panel);
    if (isCounting === this.#isCounting) return;
    this.#isCounting = isCounting;
    this.#workspace.reader.changed();
    if (!isCounting) return this.#counting.leave();
    this.#counting.enter();
    this.#askForDeadStones();
  }

  /** The engine has passed by its own view of what is dead. If it fails now, kifu's stands. */
  #askForDeadStones() {
    const { backend, reader } = this.#workspace;
    this.#counting.consult(() => askForDeadStones(backend, reader)).catch(complain);
  }

  #accept() {
    const count = this.#counting.settled;
    if (count && !this.#match.isSending) this.#match.accept(count).catch(complain);
  }

  /** @param {Touch} touch */
  touch(touch) {
    if (this.#isCounting) this.#counting.touch(touch);
    else if (touch.kind === "piece") this.#picker.touch(touch);
    else if (touch.kind === "points" && this.#mayMove) this.#placeStone(touch.to);
  }

  /** @param {Point} point */
  #placeStone(point) {
    const { game, stones } = this.#workspace.reader;
    if (!game.go || !stones) return;
    const after = placeStone(stones, game.go.width, this.terms.side, point);
    const name = game.go.name(point);
    if (after === "suicide") hint(say("app.scratch.suicide", { name }));
    else if (after === "ko") hint(say("app.scratch.ko", { name }));
    else if (after !== "occupied") this.#match.play(letters(point)).catch(complain);
  }

  /** A hint is the move alone. What follows is for the user to find. */
  get #hinted() {
    const move = this.#opponent.hint;
    return move ? [{ ...move, line: move.line.slice(0, 1), ways: move.ways?.slice(0, 1) ?? null }] : [];
  }

  /**
   * @param {GoView} view
   * @returns {GoView}
   */
  goView(view) {
    if (this.#isCounting) return this.#counting.goView(view);
    const { side } = this.terms;
    const advice = goAdvice({ to_play: side, candidates: this.#hinted, ownership: null });
    for (const candidate of advice.candidates) candidate.text = HINT_SIGN;
    return { ...view, crop: null, visible: "", advice, gesture: this.#mayMove ? "stone" : undefined, toPlay: side };
  }

  /**
   * @param {GungiView} view
   * @returns {GungiView}
   */
  gungiView(view) {
    const advice = gungiAdvice({ candidates: this.#hinted });
    for (const candidate of advice.candidates) candidate.text = HINT_SIGN;
    const { choice } = this.#picker;
    return { ...view, advice, ...choice, isChosenWaiting: choice.isChosenWaiting || !this.#mayMove };
  }
}

/**
 * @param {Workspace} workspace
 * @param {Editor} editor
 * @param {Terms | null} terms With them, the record is a game that is being played. Any other is copied to play on.
 */
export function addPlaying(workspace, editor, terms) {
  const mode = terms && new PlayingMode(workspace, editor, terms);
  workspace.header.addMode({
    mode: mode ?? (() => askToPlay(editor.session, null).catch(complain)),
    icon: OPPONENT,
    name: say("app.play.mode"),
    does: say("app.play.mode-hint"),
  });
  if (!mode) return;
  if (!workspace.reader.game.go) remember("seat", terms.side);
  workspace.reader.goTo(workspace.reader.game.mainEnd);
  workspace.modes.enter(mode);
}
