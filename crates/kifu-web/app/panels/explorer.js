import { Filters } from "kifu/app/panels/filters.js";
import { Graph } from "kifu/app/panels/graph.js";
import { Panel } from "kifu/app/panels/panel.js";
import { PositionList } from "kifu/app/panels/position-list.js";
import { isShown, togglePanel } from "kifu/app/panels/toggles.js";
import { Tree } from "kifu/app/panels/tree.js";
import { remember, settings } from "kifu/app/state/settings.js";
import { drawerGrip } from "kifu/app/widgets/drawer.js";
import { icon, iconButton } from "kifu/app/widgets/icons.js";
import { isSmall } from "kifu/app/widgets/screen.js";
import { say } from "kifu/app/words/catalogue.js";
import { html, update } from "kifu/board/dom.js";

/** @import { Reader } from "kifu/app/state/reader.js" */

/** From this height on, the graph has room above the list and needs no tab. */
const ROOMY = 380;

/** The ways to find what matters: the graph, the position list with its filters, and the tree. */
export class Explorer extends Panel {
  #isRoomy = true;
  #summary = html("span", { class: "text" });

  /** @param {Reader} reader */
  constructor(reader) {
    super(reader);
    this.role = "region";
    this.ariaLabel = say("app.overview.title");
    this.filters = Object.assign(new Filters(reader), { hidden: true });
    this.views = { positions: new PositionList(reader), tree: new Tree(reader), graph: new Graph(reader) };
    this.tabs = {
      positions: this.#tab("positions", say("app.overview.positions")),
      tree: this.#tab("tree", say("app.overview.tree")),
      graph: this.#tab("graph", say("app.overview.graph")),
    };
    this.filterButton = html(
      "button",
      { type: "button", class: "chip filter", onclick: () => this.showFilters(Boolean(this.filters.hidden)) },
      icon("filter"),
      this.#summary,
    );
    this.clearButton = iconButton("close", say("app.filter.clear"), () => {
      reader.refine(null);
      this.filterButton.focus();
    });
    const close = () => togglePanel(reader, "overview");
    const closeButton = iconButton("down", say("app.overview.close"), close);
    const toolbar = html(
      "div",
      { class: "toolbar" },
      ...Object.values(this.tabs),
      this.filterButton,
      this.clearButton,
      closeButton,
    );
    this.append(drawerGrip(this, close), toolbar, this.filters, ...Object.values(this.views));
    new ResizeObserver(() => {
      const wasRoomy = this.#isRoomy;
      this.#isRoomy = this.offsetHeight >= ROOMY;
      if (this.#isRoomy !== wasRoomy) reader.changed();
    }).observe(this);
  }

  /**
   * @param {typeof settings.tab} name
   * @param {string} label
   */
  #tab(name, label) {
    const onclick = () => {
      remember("tab", name);
      this.showFilters(false);
    };
    return html("button", { type: "button", class: "tab", onclick }, label);
  }

  /** @param {boolean} shown */
  showFilters(shown) {
    this.filters.hidden = !shown;
    if (shown) remember("tab", "positions");
    this.reader.changed();
  }

  startSearch() {
    if (!isShown("overview")) togglePanel(this.reader, "overview");
    this.showFilters(true);
    // At once, or the first letters typed would be taken for keys.
    this.hidden = false;
    this.filters.search.focus();
  }

  render() {
    const { game, filter, line } = this.reader;
    const hasGraphAbove = game.hasValues && this.#isRoomy && !isSmall();
    this.tabs.graph.hidden = !game.hasValues || hasGraphAbove;
    const chosen = settings.tab === "graph" && this.tabs.graph.hidden ? "positions" : settings.tab;
    for (const name of /** @type {const} */ (["positions", "tree", "graph"])) {
      this.tabs[name].ariaPressed = String(name === chosen);
      this.views[name].hidden = name !== chosen;
    }
    if (hasGraphAbove) this.views.graph.hidden = !this.filters.hidden;
    this.classList.toggle("graph-above", hasGraphAbove);
    this.classList.toggle("filtering", !this.filters.hidden);

    if (filter.isOn) {
      const { nodes, total } = filter.select(line);
      const shown = nodes.length;
      update(this.#summary, { textContent: say("app.filter.summary", { shown, total }) });
      this.filterButton.ariaLabel = say("app.filter.spoken-summary", { shown, total });
    } else {
      update(this.#summary, { textContent: say("app.filter.open") });
      this.filterButton.ariaLabel = null;
    }
    this.filterButton.ariaExpanded = String(!this.filters.hidden);
    this.filterButton.classList.toggle("on", filter.isOn);
    this.clearButton.hidden = !filter.isOn;
  }
}

customElements.define("kifu-explorer", Explorer);
