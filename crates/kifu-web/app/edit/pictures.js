// Pictures of the board, and pages to print. The backend draws them, as `kifu draw` does.

import { PictureOptions } from "kifu/app/edit/picture-options.js";
import { button } from "kifu/app/widgets/buttons.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { download, withoutEnding } from "kifu/app/widgets/download.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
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

  /** @param {Omit<Drawing, "picture">} lack */
  function advise({ advice, remedy }) {
    const offer = remedy && button(remedy.label, () => remedy.apply().then(follow, fail));
    fill(outcome, [advice && wordMessage(advice), offer]);
  }

  async function renewPreview() {
    const request = ++latestPreview;
    const isWanted = () => request === latestPreview && preview.isConnected;
    if (options.isPages) return;
    try {
      const { picture, ...lack } = await backend.drawing(gameId, { ...options.query, format: "png" });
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
    const { picture, ...lack } = await backend.drawing(gameId, { ...options.query, format });
    advise(lack);
    return picture;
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
    draw(format).then((picture) => download(picture, name), fail);
  }

  /**
   * @param {"png" | "txt"} format
   * @param {string} type
   * @param {string} done
   */
  async function copy(format, type, done) {
    // Safari only allows it during the click, so the picture is promised rather than awaited.
    const contents = draw(format).then((file) => file.slice(0, file.size, type));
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
