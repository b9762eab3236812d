// Checks that a screen is sound: each control can be reached, and no text is cut or covered.

import AxeBuilder from "@axe-core/playwright";
import { drawn, expect, test } from "./app.js";
import { layoutFaults } from "./faults.js";

/** The rows of a list only start a text, which is shown whole where they lead. They end in an ellipsis. */
export const EXCERPTS = ".row > *, .tile .name";

export async function expectSound(page, state, mayShorten = EXCERPTS) {
  await drawn(page);
  const isTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  expect.soft(await page.evaluate(layoutFaults, { isTouch, mayShorten }), state).toEqual([]);
}

/** Also asks axe, at one size of each layout that has controls of its own. */
export async function audit(page, state, mayShorten = EXCERPTS) {
  await expectSound(page, state, mayShorten);
  if (!["desktop", "phone", "site-touched"].includes(test.info().project.name)) return;
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .exclude("svg.board *")
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`),
      state,
    )
    .toEqual([]);
}
