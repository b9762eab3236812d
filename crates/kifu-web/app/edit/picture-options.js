// The choices of the dialog for pictures, and the drawing that they ask for.

import { chosenPaper, paperChoice } from "kifu/app/edit/paper.js";
import { settings } from "kifu/app/state/settings.js";
import { field } from "kifu/app/widgets/field.js";
import { segments } from "kifu/app/widgets/segments.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { DrawingQuery } from "kifu/backend/backend.js" */

/** @typedef {"position" | "figure" | "booklet" | "worksheet"} Subject */

const MOVES_PER_FIGURE = 50;

/** They start as the board is shown. */
export class PictureOptions {
  /** @type {Subject} */
  subject = "position";
  element = html("div", { class: "options" });
  /** @type {Record<"board" | "pages", DrawingQuery["style"]>} */
  #styles = { board: settings.board === "plain" ? "print" : "color", pages: "print" };
  #hasCoordinates = settings.coordinates === "shown";
  #hasVariations = true;
  #isRenumbered = false;
  /** @type {"usual" | "whole" | "auto" | "corners"} */
  #region;
  #corners = html("input", { type: "text", autocapitalize: "characters", autocomplete: "off" });
  #title = html("input", { type: "text" });
  #first = html("input", { type: "number", inputmode: "numeric" });
  #last = html("input", { type: "number", inputmode: "numeric" });
  #subjects;
  #reader;
  #onChange;

  /**
   * @param {Reader} reader
   * @param {() => void} onChange
   */
  constructor(reader, onChange) {
    const { game, node, line } = reader;
    this.#reader = reader;
    this.#onChange = onChange;
    this.#region = reader.showsWholeBoard ? "whole" : "usual";
    this.#title.value = say("app.edit.pictures.worksheet-title");
    const last = game.moveNumber[node] || Math.min(MOVES_PER_FIGURE, game.moveNumber[line[line.length - 1]]);
    this.#last.value = String(last);
    this.#first.value = String(Math.max(1, last - MOVES_PER_FIGURE + 1));
    if (game.go) {
      const { width, height } = game.go;
      const upperRight = [
        { x: Math.floor(width / 2), y: Math.floor(height / 2) },
        { x: width - 1, y: 0 },
      ];
      this.#corners.value = upperRight.map((corner) => game.go?.name(corner)).join("-");
    }
    for (const input of [this.#corners, this.#first, this.#last]) input.addEventListener("input", onChange);

    const forBoth = { position: say("app.edit.pictures.position"), booklet: say("app.edit.pictures.booklet") };
    const forGo = {
      position: forBoth.position,
      figure: say("app.edit.pictures.figure"),
      booklet: forBoth.booklet,
      worksheet: say("app.edit.pictures.worksheet"),
    };
    /** @type {Partial<Record<Subject, string>>} */
    const subjects = game.go ? forGo : forBoth;
    this.#subjects = segments(
      say("app.edit.pictures.subject"),
      /** @type {Record<Subject, string>} */ (subjects),
      this.subject,
      (subject) => {
        this.subject = subject;
        this.#show();
        onChange();
      },
    );
    this.element.append(this.#subjects);
    this.#show();
  }

  get isPages() {
    return this.subject === "booklet" || this.subject === "worksheet";
  }

  /** Whether a text diagram can show it. That numbers ten moves at most. */
  get fitsText() {
    const isLongFigure = this.subject === "figure" && this.#last.valueAsNumber - this.#first.valueAsNumber >= 10;
    return Boolean(this.#reader.game.go) && !isLongFigure;
  }

  /** @returns {Omit<DrawingQuery, "format">} */
  get query() {
    const { game, node, line, scratch } = this.#reader;
    const common = {
      style: this.#styles[this.isPages ? "pages" : "board"],
      coordinates: this.#hasCoordinates,
      paper: chosenPaper(),
    };
    if (this.subject === "booklet") return { ...common, node_id: null, variations: this.#hasVariations };
    if (this.subject === "worksheet") return { ...common, node_id: null, worksheet: this.#title.value };
    const region = { usual: undefined, whole: "whole", auto: "auto", corners: this.#corners.value.trim() }[
      this.#region
    ];
    const board = game.go
      ? { ...common, region, turns: Number(settings.turns) || undefined }
      : { ...common, seat: settings.seat };
    if (this.subject === "figure") {
      const moves = `${this.#first.value}-${this.#last.value}`;
      return { ...board, node_id: game.id(line[line.length - 1]), moves, renumber: this.#isRenumbered };
    }
    const numbers = settings.numbers === "none" ? undefined : settings.numbers;
    return { ...board, node_id: game.id(node), numbers, sign: true, after: scratch.texts.join(" ") || undefined };
  }

  /** The choice of the subject stays, and so keeps the focus. */
  #show() {
    const { subject, isPages } = this;
    const choices = [
      ...(subject === "figure" ? this.#figureChoices() : []),
      subject === "booklet" && this.#variationsChoice(),
      subject === "worksheet" && field(say("app.edit.pictures.worksheet-field"), this.#title),
      subject === "worksheet" && html("p", { class: "aside" }, say("app.edit.pictures.worksheet-hint")),
      ...(!isPages && this.#reader.game.go ? this.#regionChoices() : []),
      ...this.#lookChoices(),
      isPages && paperChoice(),
    ];
    while (this.#subjects.nextSibling) this.#subjects.nextSibling.remove();
    for (const choice of choices) if (choice) this.element.append(choice);
  }

  #figureChoices() {
    const range = [
      field(say("app.edit.pictures.first"), this.#first),
      field(say("app.edit.pictures.last"), this.#last),
    ];
    const options = { record: say("app.edit.pictures.as-played"), one: say("app.edit.pictures.from-one") };
    return [
      html("div", { class: "fields" }, ...range),
      segments(say("app.edit.pictures.numbers"), options, this.#isRenumbered ? "one" : "record", (chosen) => {
        this.#isRenumbered = chosen === "one";
        this.#onChange();
      }),
    ];
  }

  #variationsChoice() {
    const options = { all: say("app.edit.pictures.all-lines"), main: say("app.edit.pictures.main-line") };
    return segments(say("app.edit.pictures.lines"), options, this.#hasVariations ? "all" : "main", (chosen) => {
      this.#hasVariations = chosen === "all";
    });
  }

  #regionChoices() {
    const corners = field(say("app.edit.pictures.corners"), this.#corners);
    corners.hidden = this.#region !== "corners";
    const options = {
      usual: say("app.edit.pictures.region-usual"),
      whole: say("app.edit.pictures.region-whole"),
      auto: say("app.edit.pictures.region-auto"),
      corners: say("app.edit.pictures.region-corners"),
    };
    const choice = segments(say("app.edit.pictures.region"), options, this.#region, (region) => {
      this.#region = region;
      corners.hidden = region !== "corners";
      this.#onChange();
    });
    return [choice, corners];
  }

  #lookChoices() {
    const kind = this.isPages ? "pages" : "board";
    const styles = { color: say("app.edit.pictures.colour"), print: say("app.edit.pictures.print") };
    const showing = { shown: say("app.settings.shown"), hidden: say("app.settings.hidden") };
    return [
      segments(say("app.edit.pictures.style"), styles, this.#styles[kind], (style) => {
        this.#styles[kind] = style;
        this.#onChange();
      }),
      segments(say("app.settings.coordinates"), showing, this.#hasCoordinates ? "shown" : "hidden", (chosen) => {
        this.#hasCoordinates = chosen === "shown";
        this.#onChange();
      }),
    ];
  }
}
