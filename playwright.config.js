import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

function touched(name, width, height, grep = /@sizes/) {
  return { name, grep, grepInvert: /@site/, use: { viewport: { width, height }, hasTouch: true } };
}

export default defineConfig({
  testDir: "browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  timeout: 60_000,
  use: { launchOptions: { executablePath: chromium }, contextOptions: { reducedMotion: "reduce" } },
  // Every test runs on the desktop. Its title says if it should also run at all sizes, or with a finger on a phone.
  // The sizes are those that a browser's bars leave of real screens.
  projects: [
    { name: "desktop", grepInvert: /@site/, use: { viewport: { width: 1440, height: 900 } } },
    touched("phone", 390, 664, /@sizes|@phone/),
    touched("short-phone", 375, 553),
    touched("narrow-phone", 360, 640),
    touched("sideways", 844, 340),
    touched("tablet", 768, 950),
    // Each also runs on the static site, unless its title says that it is for the `@program` or for the `@site` alone.
    { name: "site", grepInvert: /@program/, use: { onSite: true, viewport: { width: 1440, height: 900 } } },
    {
      name: "site-phone",
      grep: /@sizes|@phone/,
      grepInvert: /@program/,
      use: { onSite: true, viewport: { width: 375, height: 553 }, hasTouch: true },
    },
  ],
});
