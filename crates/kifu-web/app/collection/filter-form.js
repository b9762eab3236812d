import { readFilter, resultNames, writeFilter } from "kifu/app/collection/filter.js";
import { form, openForm } from "kifu/app/edit/forms.js";
import { button } from "kifu/app/widgets/buttons.js";
import { field } from "kifu/app/widgets/field.js";
import { complain } from "kifu/app/widgets/notices.js";
import { say } from "kifu/app/words/catalogue.js";
import { rankWords } from "kifu/app/words/facts.js";
import { sideName } from "kifu/app/words/values.js";
import { html } from "kifu/board/dom.js";

/** @import { Backend } from "kifu/backend/backend.js" */

/** @param {string | undefined} value */
function textInput(value, placeholder = "") {
  return html("input", { type: "text", value, placeholder, autocomplete: "off", autocapitalize: "off" });
}

/**
 * @param {Record<string, string>} options
 * @param {string | undefined} chosen
 */
function list(options, chosen) {
  const all = Object.entries({ "": say("app.collection.filter.any"), ...options });
  return html("select", {}, ...all.map(([value, text]) => html("option", { value, selected: value === chosen }, text)));
}

/**
 * Two fields for a range such as `5..9`.
 * @param {string} written
 * @param {[string, string]} examples
 */
function rangeInputs(written, examples) {
  const [from, to = from] = written.split("..");
  const inputs = [textInput(from, examples[0]), textInput(to, examples[1])];
  const read = () => {
    const [first, last] = inputs.map((input) => input.value.trim());
    return first === last ? first : `${first}..${last}`;
  };
  return { inputs, read };
}

/**
 * @param {Backend} backend
 * @param {string} written The filter so far.
 * @param {(written: string) => void} apply It gets only a filter that the backend can read.
 */
export function askForFilter(backend, written, apply) {
  const filter = readFilter(written);
  const text = textInput(filter.text);
  const player = textInput(filter.player);
  const color = list({ black: sideName("black"), white: sideName("white") }, filter.color);
  const dates = rangeInputs(filter.date ?? "", ["2010", "2016-03"]);
  const ranks = rangeInputs(filter.rank ?? "", [rankWords("5k"), rankWords("9d")]);
  const result = list(resultNames(), filter.result);
  const event = textInput(filter.event);
  const fields = html(
    "div",
    { class: "fields" },
    field(say("app.collection.filter.player"), player),
    field(say("app.collection.filter.color"), color),
    field(say("app.collection.filter.from"), dates.inputs[0], "quarter"),
    field(say("app.collection.filter.to"), dates.inputs[1], "quarter"),
    field(say("app.collection.filter.lowest-rank"), ranks.inputs[0], "quarter"),
    field(say("app.collection.filter.highest-rank"), ranks.inputs[1], "quarter"),
    field(say("app.collection.filter.result"), result),
    field(say("app.collection.filter.event"), event),
    field(say("app.collection.filter.words"), text, "whole"),
  );

  const submit = async () => {
    const needsPlayer = color.value || result.value === "won" || result.value === "lost";
    if (needsPlayer && !player.value.trim()) throw new Error(say("app.collection.filter.needs-player"));
    const typed = { text, player, color, result, event };
    const values = Object.fromEntries(Object.entries(typed).map(([name, control]) => [name, control.value]));
    const wanted = writeFilter({ ...values, date: dates.read(), rank: ranks.read(), folder: filter.folder });
    await backend.admitted(readFilter(wanted));
    apply(wanted);
  };
  const clear = button(say("app.collection.filter.clear"), () => {
    dialog.close();
    apply("");
  });
  const aliases = html(
    "p",
    { class: "aside" },
    say(backend.device ? "app.collection.filter.aliases-hint" : "app.collection.filter.aliases-variable"),
  );
  const chooseAliases = async () => {
    await backend.device?.chooseAliases();
    aliases.textContent = say("app.collection.filter.aliases-kept");
  };
  const choose = backend.device && button(say("app.collection.filter.aliases"), () => chooseAliases().catch(complain));
  /** @type {HTMLDialogElement} */
  const dialog = openForm(
    say("app.collection.filter.title"),
    form([fields, aliases], say("app.collection.filter.apply"), submit, choose, clear),
    "game-filter",
  );
}
