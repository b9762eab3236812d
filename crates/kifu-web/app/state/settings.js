// The user's choices. Each start of the server has a new port, and so a new localStorage, but cookies ignore the port.
// Anywhere else localStorage serves. The format is a query string; unknown keys survive.

/** The first choice of each setting is its default. */
const CHOICES = /** @type {const} */ ({
  infoBox: ["shown", "hidden", "auto"],
  overview: ["auto", "shown", "hidden"],
  tab: ["positions", "tree", "graph"],
  variations: ["record", "children", "siblings"],
  marks: ["record", "marked", "unmarked"],
  numbers: ["none", "recent", "all"],
  result: ["shown", "hidden"],
  pace: ["medium", "slow", "fast"],
  pieces: ["kanji", "letters"],
  seat: ["white", "black"],
  editing: ["off", "on"],
  coordinates: ["shown", "hidden"],
  turns: ["0", "1", "2", "3"],
  board: ["wood", "plain"],
  sound: ["off", "on"],
  touches: ["auto", "one", "two"],
  /** Whether problems are turned, and their colours swapped, at random. */
  disguise: ["off", "on"],
  /** Whether the site's Save also downloads or shares a file that it cannot write in place. */
  handOver: ["on", "off"],
});

/** @typedef {{ -readonly [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number] } & { language: string }} Settings */

const NAME = "kifu-settings";

function load() {
  try {
    const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(`${NAME}=`));
    return new URLSearchParams(cookie?.slice(NAME.length + 1) ?? localStorage.getItem(NAME) ?? "");
  } catch {
    // A sandboxed frame may use neither.
    return new URLSearchParams();
  }
}

const stored = load();

const choices = Object.entries(CHOICES).map(([key, known]) => [
  key,
  known.find((choice) => choice === stored.get(key)) ?? known[0],
]);

/** @type {Settings} The language is a tag, or "auto". */
export const settings = { ...Object.fromEntries(choices), language: stored.get("language") ?? "auto" };

/**
 * @template {keyof Settings} K
 * @param {K} key
 * @param {Settings[K]} value
 */
export function remember(key, value) {
  settings[key] = value;
  // Another tab may have changed other settings meanwhile.
  const all = load();
  all.set(key, value);
  try {
    if (["127.0.0.1", "localhost"].includes(location.hostname)) {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing from browsers still in use.
      document.cookie = `${NAME}=${all}; path=/; max-age=34560000; samesite=strict`;
    } else {
      localStorage.setItem(NAME, String(all));
    }
  } catch {
    // The choice then holds until the page is closed.
  }
}
