import { expect, test } from "./app.js";

test("everything about a node is in sight at once", async ({ page, view }) => {
  await view("samples/tour.sgf", "node=2");
  const box = page.getByRole("region", { name: "Annotations" });
  for (const part of [
    box.getByRole("heading", { name: "Everything at once" }),
    box.getByText("One node can hold"),
    box.getByText("Very good for Black"),
    box.getByText("Very bad"),
    box.getByText("B+12.5"),
    box.getByRole("img", { name: "Major hotspot" }),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});
