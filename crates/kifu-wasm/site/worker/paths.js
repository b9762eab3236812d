// The library's paths. They have `/` between folders, and only those of unnamed records start with one.

/** A record from a sample, a link or pasted text, or a new game. It is kept so that its address outlives a reload. */
export const UNNAMED = "/";

const { compare } = new Intl.Collator("en", { numeric: true });

/**
 * With 2 before 11.
 * @param {string} first
 * @param {string} second
 */
export function inNaturalOrder(first, second) {
  return compare(first, second) || (first < second ? -1 : 1);
}

/** @param {string} path */
export function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * The path of another file in the same folder.
 * @param {string} path
 * @param {string} name
 */
export function beside(path, name) {
  return path.slice(0, path.lastIndexOf("/") + 1) + name;
}

/**
 * Whether a path is that of a file or a folder, or leads into it.
 * @param {string} path
 * @param {string} outer
 */
export function isWithin(path, outer) {
  return path === outer || path.startsWith(`${outer}/`);
}

/**
 * `a.sgf.gz` itself, then `a-2.sgf.gz`, and so on.
 * @param {string} path
 * @param {number} number
 */
export function numbered(path, number) {
  if (number === 1) return path;
  return beside(
    path,
    nameOf(path).replace(/(\.[^.]+(\.(gz|bz2|xz|zst))?)?$/i, (endings) => `-${number}${endings}`),
  );
}

/**
 * This path, or the first like it that is not taken.
 * @param {string} path
 * @param {(path: string) => boolean} isTaken
 */
export function freePath(path, isTaken) {
  let number = 1;
  while (isTaken(numbered(path, number))) number++;
  return numbered(path, number);
}

/**
 * A path from outside, made one that cannot leave its folder when the library is unpacked.
 * @param {string} path
 */
export function plain(path) {
  const parts = path.split(/[/\\]/).map((part) => part.replace(/\p{Cc}/gu, "-").trim());
  return parts.filter((part) => !/^\.*$/.test(part)).join("/") || "record";
}

/** @param {string} path */
export function isFont(path) {
  return /\.(ttf|otf|ttc|otc)$/i.test(path);
}

/**
 * Fonts and the originals that a save has kept are in the library, but not among its games.
 * @param {string} path
 */
export function mayHoldRecords(path) {
  return !isFont(path) && !path.endsWith(".orig");
}
