import { dirname } from "node:path";
import { expect, test } from "../app.js";
import { press, tableCount, textbox } from "../editor.js";

test("the site keeps a file of aliases", async ({ page, view, file }) => {
  await view(dirname(file("(;CA[UTF-8]PB[Ke Jie];B[pd])(;CA[UTF-8]PW[潜伏];B[dd])(;PB[Ada];B[qd])")));
  await press(page, "Filter");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Aliases…")]);
  await chooser.setFiles({ name: "names.txt", mimeType: "text/plain", buffer: Buffer.from("Ke Jie, 柯洁, 潜伏\n") });
  await expect(page.getByRole("dialog")).toContainText("The aliases are kept");
  await textbox(page, "Player").fill("柯洁");
  await press(page, "Apply");
  await expect(tableCount(page)).toHaveText("2 of 3 games");
  await page.reload();
  await expect(tableCount(page)).toHaveText("2 of 3 games");
});
