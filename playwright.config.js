import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/**
 * The tests in browser-tests itself are of the app, and those in its folders of the static site, the npm package,
 * the app with the KataGo that `KIFU_KATAGO` names, or the app in other languages, which needs their fonts.
 */
const [SITE, PACKAGE, KATAGO] = ["site/*.spec.js", "package/*.spec.js", "katago/*.spec.js"];
const LANGUAGES = "languages/*.spec.js";
const SHORT_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };
const DESKTOP = { width: 1440, height: 900 };

function touched(name, width, height, grep = /@sizes/) {
  return {
    name,
    grep,
    testIgnore: [SITE, PACKAGE, KATAGO, LANGUAGES],
    use: { viewport: { width, height }, hasTouch: true },
  };
}

function onSite({ use, ...project }) {
  return {
    ...project,
    testIgnore: [PACKAGE, KATAGO, LANGUAGES],
    grepInvert: /@program/,
    use: { ...use, onSite: true },
  };
}

export default defineConfig({
  testDir: "browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that passes only on its second run is listed as flaky. That is a race, in the test or in the app, to be mended.
  retries: 1,
  reporter: "dot",
  timeout: 60_000,
  use: { launchOptions: { executablePath: chromium }, contextOptions: { reducedMotion: "reduce" } },
  // Every test runs on the desktop. Its title says if it should also run at all sizes, or with a finger on a phone.
  // The sizes are those that a browser's bars leave of real screens.
  // It runs on the site as well, unless its title says that it is about the `@program` alone.
  projects: [
    { name: "desktop", testIgnore: [SITE, PACKAGE, KATAGO, LANGUAGES], use: { viewport: DESKTOP } },
    touched("phone", 390, 664, /@sizes|@phone/),
    touched("short-phone", 375, 553),
    touched("narrow-phone", 360, 640),
    touched("sideways", 844, 340),
    touched("tablet", 768, 950),
    onSite({ name: "site", use: { viewport: DESKTOP } }),
    onSite(touched("site-touched", 390, 664, /@sizes|@phone/)),
    { name: "katago", testMatch: KATAGO, use: { viewport: DESKTOP } },
    { name: "katago-touched", testMatch: KATAGO, use: SHORT_PHONE },
    { name: "languages", testMatch: LANGUAGES, use: SHORT_PHONE },
    {
      name: "languages-site",
      testMatch: LANGUAGES,
      grep: / (ja|zh-Hant) |settings/,
      use: { ...SHORT_PHONE, onSite: true },
    },
    { name: "package", testMatch: PACKAGE, use: { viewport: { width: 1000, height: 700 }, hasTouch: true } },
  ],
});
