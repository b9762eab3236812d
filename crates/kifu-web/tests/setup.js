// Runs before each file of tests, and gives it what the page would: the modules' names, and the English words.

import { register } from "node:module";
import { ENGLISH } from "./support.js";

register("./resolve.js", import.meta.url);
const { useCatalogue } = await import("kifu/app/words/catalogue.js");
useCatalogue("en", ENGLISH);

// Nothing is drawn here, so the frame that a reader asks for need never come.
globalThis.requestAnimationFrame = () => 1;
