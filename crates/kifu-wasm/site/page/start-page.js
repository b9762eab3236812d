import { unsavedRow } from "kifu/app/edit/shelf.js";
import { listCard, startLayout } from "kifu/app/edit/start.js";
import { say } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";
import { backend } from "kifu-wasm/site/page/backend.js";
import { libraryCard } from "kifu-wasm/site/page/library-card.js";
import { installButton } from "kifu-wasm/site/page/offline.js";

export async function startPage() {
  const [shelf, library] = await Promise.all([backend.shelf(), libraryCard()]);
  const tagline = !library && html("p", { class: "tagline" }, say("app.site.tagline"));
  const footer = html(
    "div",
    { class: "footer" },
    html("p", { class: "aside" }, say("app.site.privacy")),
    installButton(),
  );
  const unsaved = listCard(say("app.edit.open.recent"), shelf.unsaved.map(unsavedRow));
  return startLayout(backend, [tagline, unsaved, library], [footer]);
}
