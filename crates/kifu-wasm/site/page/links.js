// A whole small record in an address. It lies in the fragment, which a browser sends to no server.
// docs/stored-forms.md describes the form, which must always stay readable.

import { link } from "kifu/app/state/address.js";
import { openDialog } from "kifu/app/widgets/dialog.js";
import { withoutEnding } from "kifu/app/widgets/download.js";
import { complain, tell } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";
import { call } from "kifu-wasm/site/page/connection.js";
import { LONGEST_LINK, MOST_BYTES, packRecord, unpackRecord } from "kifu-wasm/site/page/link-form.js";

/** @import { Workspace } from "kifu/app/panels/workspace.js" */

const LONGEST_NAME = 60;

/** @param {string} hash */
export function isRecordLink(hash) {
  return new URLSearchParams(hash.slice(1)).has("record");
}

/**
 * Keeps the record, and goes on to its own address, so that a reload finds the edits.
 * @param {string} hash
 */
export async function followLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const record = await unpackRecord(fields.get("record") ?? "");
  const name = fields.get("name")?.slice(0, LONGEST_NAME) || say("app.site.link.name");
  const file = await call("openUnnamed", name, record);
  location.replace(link({ file, game: 0, node: Math.max(0, Number.parseInt(fields.get("node") ?? "", 10) || 0) }));
  return null;
}

/**
 * To the node that is shown: of the whole game or, if that is too long, of the line through the node.
 * @param {Workspace} workspace
 */
async function linkTo({ backend, reader: { game, node } }) {
  const { entry } = game.data;
  const name = withoutEnding(entry.file).slice(0, LONGEST_NAME);
  for (const top of new Set([0, node])) {
    const record = await backend.record(entry, game.id(top));
    if (record.size > MOST_BYTES) continue;
    // In a branch, the nodes on the way to it are numbered by their depth.
    const place = String(top === 0 ? node : game.depth[node]);
    const fields = new URLSearchParams({ name, node: place, record: await packRecord(record) });
    const address = new URL(`#${fields}`, location.href).href;
    if (address.length <= LONGEST_LINK) return { address, isWhole: top === 0 };
  }
  throw new Error(say("app.site.link.too-long"));
}

/** @param {Workspace} workspace */
export async function copyLink(workspace) {
  const coming = linkTo(workspace);
  const lack = workspace.reader.scratch.isOn ? ` ${say("app.site.link.without-tried")}` : "";
  const done = coming.then(
    ({ isWhole }) => say(isWhole ? "app.site.link.copied" : "app.site.link.branch-copied") + lack,
  );
  done.catch(complain);
  try {
    // Safari only allows it during the click, so the link is promised rather than awaited.
    const text = coming.then(({ address }) => new Blob([address], { type: "text/plain" }));
    text.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    tell(await done);
  } catch {
    coming.then(showToCopy, () => {});
  }
}

/**
 * A page that came over plain HTTP has no clipboard.
 * @param {{ address: string }} made
 */
function showToCopy({ address }) {
  const field = html("textarea", { readonly: true, rows: 5, "aria-label": say("app.site.link.title") }, address);
  openDialog(say("app.site.link.title"), html("p", {}, say("app.site.link.copy-yourself")), field).classList.add(
    "link",
  );
  field.focus();
  field.select();
}
