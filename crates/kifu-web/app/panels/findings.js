// What is wrong with the file.

import { openDialog } from "kifu/app/widgets/dialog.js";
import { icon } from "kifu/app/widgets/icons.js";
import { say, wordMessage } from "kifu/app/words/catalogue.js";
import { html } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */
/** @import { Tool } from "kifu/app/widgets/dialog.js" */
/** @import { Finding } from "kifu/backend/data.js" */

/**
 * Such as "2 errors" and "1 warning".
 * @param {Finding[]} findings
 */
function tallies(findings) {
  const count = (/** @type {string} */ severity) =>
    findings.reduce((sum, finding) => sum + (finding.severity === severity ? 1 + finding.omitted : 0), 0);
  const errors = count("error");
  const warnings = count("warning");
  const parts = [];
  if (errors > 0) parts.push(say("app.findings.errors", { count: errors }));
  if (warnings > 0) parts.push(say("app.findings.warnings", { count: warnings }));
  return parts;
}

/**
 * The way to the findings, unless they change nothing that a reader sees.
 * @param {Reader} reader
 * @param {() => Element | null} fileControls
 * @returns {Tool | null}
 */
export function findingsTool(reader, fileControls) {
  const { findings, has_telling_findings: areTelling } = reader.game.data;
  if (!areTelling) return null;
  const label = say("app.findings.button", { tallies: tallies(findings) });
  return ["warning", label, () => showFindings(reader, fileControls())];
}

/**
 * A quiet way to the findings, for those who look for them.
 * @param {Reader} reader
 * @param {() => void} onLeave
 */
export function findingsChip(reader, onLeave) {
  const onclick = () => {
    onLeave();
    showFindings(reader, null);
  };
  const label = say("app.findings.title", { tallies: tallies(reader.game.data.findings) });
  return html("button", { type: "button", class: "chip", onclick }, label);
}

/**
 * @param {Reader} reader
 * @param {Element | null} fileControls
 */
function showFindings(reader, fileControls) {
  const { findings, entry } = reader.game.data;
  const errorsFirst = [...findings].sort((a, b) => a.severity.localeCompare(b.severity));
  const rows = errorsFirst.map(({ severity, code, message, line, column, number, node, omitted }) => {
    const target = number === entry.number ? node : null;
    const details = [
      say(severity === "error" ? "app.findings.error" : "app.findings.warning"),
      say("app.findings.place", { line, column }),
      target !== null && reader.game.headline(target),
      omitted > 0 && say("app.findings.omitted", { count: omitted }),
    ];
    const content = [
      icon("warning"),
      html("b", {}, wordMessage({ id: `finding.${code}` })),
      html("span", { class: "detail", lang: "en" }, `${message} (${code})`),
      html("small", {}, details.filter(Boolean).join(" · ")),
    ];
    if (target === null) return html("div", { class: `finding ${severity}`, tabindex: 0 }, ...content);
    const onclick = () => {
      dialog.close();
      reader.jumpTo(target);
    };
    return html("button", { type: "button", class: `finding ${severity}`, onclick }, ...content);
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("app.findings.title", { tallies: tallies(findings) }), fileControls, ...rows);
}
