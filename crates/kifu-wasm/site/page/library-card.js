// The library on the start page: its files and folders, what can be done with them, and how safe they are.

import { ask, askText } from "kifu/app/edit/forms.js";
import { drawn } from "kifu/app/edit/icons.js";
import { link } from "kifu/app/state/address.js";
import { remember, settings } from "kifu/app/state/settings.js";
import { button } from "kifu/app/widgets/buttons.js";
import { showMenu } from "kifu/app/widgets/dialog.js";
import { icon, iconButton } from "kifu/app/widgets/icons.js";
import { complain, tell } from "kifu/app/widgets/notices.js";
import { segments } from "kifu/app/widgets/segments.js";
import { dayOrTime, say } from "kifu/app/words/catalogue.js";
import { fill, html } from "kifu/board/dom.js";
import { renewPage, showTable } from "kifu-wasm/site/page/addresses.js";
import { call } from "kifu-wasm/site/page/connection.js";
import { device } from "kifu-wasm/site/page/device.js";
import { downloadOrShare } from "kifu-wasm/site/page/handing-over.js";
import { notifyAcrossPages } from "kifu-wasm/site/page/lasting-notice.js";
import { downloadLibrary, isPersistent, persist } from "kifu-wasm/site/page/storage.js";

/** @import { Entry } from "kifu-wasm/site/worker/housekeeping.js" */

/** How many rows are shown at first, and how many more at each request. */
const [FIRST_ROWS, MORE_ROWS] = [6, 200];

const SIGNS = /** @type {const} */ ({
  record: "file",
  archive: "archive",
  folder: "folder",
  font: "letter",
  original: "file",
});

/** The folder that is shown. It outlives the page, so that coming back from a game finds it again. */
let folder = "";

/** @param {number} bytes */
function sizeWords(bytes) {
  const isLarge = bytes >= 1e6;
  const amount = isLarge ? Math.round(bytes / 1e5) / 10 : Math.ceil(bytes / 1e3);
  return say(isLarge ? "app.site.library.megabytes" : "app.site.library.kilobytes", { count: amount });
}

/** @param {Entry} entry */
function details({ kind, count, size, modified, hasDraft }) {
  const parts = [
    hasDraft && say("app.edit.shelf.open"),
    kind === "folder" && say("app.site.library.files", { count }),
    kind === "font" && say("app.site.library.font"),
    kind === "original" && say("app.site.library.original"),
    dayOrTime(new Date(modified)),
    sizeWords(size),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Entry} entry */
function askToRename({ path, name, isOnDisk }) {
  const label = say(isOnDisk ? "app.site.library.name-here" : "app.site.library.name");
  askText(say("app.site.library.rename-title"), label, name, (typed) => call("rename", path, typed).then(renewPage));
}

/** @param {Entry} entry */
function askToDelete({ path, name, hasDraft, isOnDisk }) {
  ask(
    say("app.site.library.delete-title"),
    [
      say(isOnDisk ? "app.site.library.delete-copy" : "app.site.library.delete-only", { name }),
      hasDraft && say("app.site.library.delete-edits"),
    ],
    [say("app.site.library.delete-confirm"), () => call("remove", path).then(renewPage, complain)],
    [say("app.edit.form.cancel"), () => {}],
  );
}

/** @param {string} path */
async function unpack(path) {
  const { leftOut, problems } = await call("unpack", path);
  renewPage();
  const told = [
    leftOut > 0 && say("app.site.library.left-out", { count: leftOut }),
    problems.length > 0 && say("app.site.library.unreadable", { count: problems.length, first: problems[0] }),
  ];
  notifyAcrossPages("opening", told.filter(Boolean).join(" "));
}

/** @param {Entry} entry */
function showActions(entry) {
  const { path, name, kind } = entry;
  const download = () => call("packed", path, say("app.site.library.unsaved-folder")).then(downloadOrShare, complain);
  showMenu(name, [
    kind === "folder" && ["games", say("app.site.library.games"), () => showTable(`${path}/`)],
    kind === "archive" && [drawn("folder"), say("app.site.library.unpack"), () => unpack(path).catch(complain)],
    [drawn("edit"), say("app.site.library.rename"), () => askToRename(entry)],
    ["download", say("app.edit.save.download"), download],
    [drawn("trash"), say("app.site.library.delete"), () => askToDelete(entry)],
  ]);
}

/** @param {string} path */
function enter(path) {
  folder = path;
  renewPage();
}

/** @param {Entry} entry */
async function open(entry) {
  const { path, kind } = entry;
  if (kind === "folder") enter(path);
  else if (kind === "archive") await showTable(path);
  else if (kind === "font") showActions(entry);
  else location.hash = link({ file: await call("placeOf", path), game: 0, node: 0 });
}

/** @param {Entry} entry */
function row(entry) {
  const { name, kind } = entry;
  return html(
    "li",
    {},
    html(
      "button",
      { type: "button", class: "row two-lines", onclick: () => open(entry).catch(complain) },
      icon(drawn(SIGNS[kind])),
      html("b", { dir: "auto" }, name),
      html("small", {}, details(entry)),
    ),
    iconButton("more", say("app.site.library.actions", { name }), () => showActions(entry)),
  );
}

/** @param {Entry[]} entries */
function list(entries) {
  const rows = html("ul", {}, ...entries.slice(0, folder ? MORE_ROWS : FIRST_ROWS).map(row));
  const more = button("", () => {
    rows.append(...entries.slice(rows.children.length, rows.children.length + MORE_ROWS).map(row));
    renewMore();
  });
  function renewMore() {
    const count = entries.length - rows.children.length;
    Object.assign(more, { hidden: count === 0, textContent: say("app.site.library.more", { count }) });
  }
  renewMore();
  return html("div", { class: "entries" }, rows, more);
}

function safety() {
  const line = html("div", { class: "safety" });
  const askAgain = async () => {
    if (await persist()) show(true);
    else tell(say("app.site.storage.declined"));
  };
  const show = (/** @type {boolean} */ isKept) =>
    fill(line, [
      html("p", { class: "aside" }, say(isKept ? "app.site.storage.kept" : "app.site.storage.at-risk")),
      button(say("app.site.library.download"), downloadLibrary),
      !isKept && button(say("app.site.storage.ask"), askAgain),
    ]);
  isPersistent().then(show);
  return line;
}

function handOverChoice() {
  const choices = { on: say("app.site.save.choice-on"), off: say("app.site.save.choice-off") };
  const choice = segments(say("app.site.save.choice"), choices, settings.handOver, (chosen) =>
    remember("handOver", chosen),
  );
  return html("div", { class: "hand-over" }, choice);
}

/** `null` while the library is empty. */
export async function libraryCard() {
  let entries = await call("entries", folder);
  while (entries.length === 0 && folder) {
    folder = above(folder);
    entries = await call("entries", folder);
  }
  if (entries.length === 0) return null;
  const heading = html(
    "div",
    { class: "library-heading" },
    folder && iconButton("previous", say("app.site.library.up"), () => enter(above(folder))),
    html("h2", { dir: "auto" }, folder || say("app.site.library.title")),
    button(say(folder ? "app.site.library.games" : "app.games.all"), () => showTable(folder && `${folder}/`)),
  );
  if (!folder) heading.append(button(say("app.site.library.open"), device.chooseFiles, "primary"));
  return html("section", { class: "card library" }, heading, list(entries), safety(), handOverChoice());
}

/** @param {string} path */
function above(path) {
  return path.split("/").slice(0, -1).join("/");
}
