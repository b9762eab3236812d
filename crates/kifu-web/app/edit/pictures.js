// Pictures of the board, and pages to print. The backend draws them, as `kifu draw` does.

import { PictureOptions } from "kifu/app/edit/picture-options.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { download, withoutEnding } from "kifu/app/widgets/download.js";
import { currentLanguage, say, wordMessage } from "kifu/app/words/catalogue.js";
import { messageOf } from "kifu/app/words/failures.js";
import { fill, html } from "kifu/board/dom.js";

/** @import { Session } from "kifu/app/edit/session.js" */
/** @import { Drawing, DrawingQuery } from "kifu/backend/backend.js" */

/** @param {Session} session */
export async function showPictures(session) {
  await session.settled();
  // A second press may have come while the edits were settling.
  if (document.querySelector("dialog.pictures")) return;
  const { backend, gameId, reader } = session;
  if (reader.isPlaying) reader.togglePlaying();
  const outcome = html("p", { class: "aside outcome", role: "status" });
  const preview = html("img", { class: "preview", alt: say("app.edit.pictures.preview") });
  const actions = html("div", { class: "buttons" });
  const options = new PictureOptions(reader, follow);
  let latestPreview = 0;

  /** @param {unknown} error */
  function fail(error) {
    outcome.textContent = messageOf(error);
  }

  /**
   * @param {Omit<Drawing, "picture">} lack
   * @param {Element} [otherOffer]
   */
  function advise({ advice, remedy }, otherOffer) {
    const words = html("span", {}, advice && wordMessage(advice));
    const refuse = (/** @type {unknown} */ error) => words.replaceChildren(messageOf(error));
    const offer = remedy && button(remedy.label, () => remedy.apply().then(follow, refuse));
    fill(outcome, [advice && words, offer, otherOffer]);
  }

  async function renewPreview() {
    const request = ++latestPreview;
    const isWanted = () => request === latestPreview && preview.isConnected;
    if (options.isPages) return;
    // The site downloads its drawing code for the first one.
    const waiting = html("span", {}, say("app.edit.pictures.drawing"));
    if (!preview.src) outcome.append(waiting);
    try {
      const drawing = backend.drawing(gameId, { ...options.query, format: "png", language: currentLanguage() });
      const { picture, ...lack } = await drawing.finally(() => waiting.remove());
      if (!isWanted()) return;
      if (lack.advice) advise(lack);
      URL.revokeObjectURL(preview.src);
      preview.src = URL.createObjectURL(picture);
      preview.classList.remove("stale");
    } catch (error) {
      if (!isWanted()) return;
      preview.classList.add("stale");
      fail(error);
    }
  }

  /** @param {DrawingQuery["format"]} format */
  async function draw(format) {
    outcome.textContent = say("app.edit.pictures.drawing");
    const drawing = await backend.drawing(gameId, { ...options.query, format, language: currentLanguage() });
    advise(drawing);
    return drawing;
  }

  /** @param {DrawingQuery["format"]} format */
  function save(format) {
    const stem = withoutEnding(reader.game.data.entry.file);
    const part = {
      position: `-${reader.node}`,
      figure: `-${options.query.moves}`,
      booklet: "",
      worksheet: "-worksheet",
    };
    const name = `${stem}${part[options.subject]}.${format}`;
    draw(format).then((drawing) => {
      const take = () => download(drawing.picture, name);
      // Pages have no preview that would have shown what can be mended first.
      if (drawing.remedy && options.isPages) advise(drawing, button(say("app.edit.pictures.anyway"), take));
      else take();
    }, fail);
  }

  /**
   * @param {"png" | "txt"} format
   * @param {string} type
   * @param {string} done
   */
  async function copy(format, type, done) {
    // Safari only allows it during the click, so the picture is promised rather than awaited.
    const contents = draw(format).then(({ picture }) => picture.slice(0, picture.size, type));
    try {
      await navigator.clipboard.write([new ClipboardItem({ [type]: contents })]);
      outcome.textContent ||= done;
    } catch (error) {
      contents.then(() => fail(error), fail);
    }
  }

  function boardActions() {
    const { fitsText } = options;
    // A tablet that joins over plain HTTP has no clipboard.
    const canCopy = Boolean(navigator.clipboard);
    return [
      fitsText &&
        canCopy &&
        button(say("app.edit.pictures.copy-text"), () =>
          copy("txt", "text/plain", say("app.edit.pictures.text-copied")),
        ),
      fitsText && button("TXT", () => save("txt")),
      button("PDF", () => save("pdf")),
      button("SVG", () => save("svg")),
      button("PNG", () => save("png"), canCopy ? "" : "primary"),
      canCopy &&
        button(
          say("app.edit.pictures.copy"),
          () => copy("png", "image/png", say("app.edit.pictures.copied")),
          "primary",
        ),
    ];
  }

  function follow() {
    outcome.textContent = "";
    dialog.classList.toggle("of-pages", options.isPages);
    const pageActions = [button(say("app.edit.pictures.pages"), () => save("pdf"), "primary")];
    fill(actions, [outcome, ...(options.isPages ? pageActions : boardActions())]);
    renewPreview();
  }

  const dialog = openDialog(say("app.edit.pictures.title"), preview, options.element);
  dialog.classList.add("pictures");
  dialog.append(actions);
  dialog.addEventListener("close", () => URL.revokeObjectURL(preview.src));
  follow();
}
