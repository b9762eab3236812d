// The files on the user's disk that those of the library stand for, where the browser allows that (File System Access).

/** @import { Bytes } from "kifu-wasm/site/worker/database.js" */

/**
 * @typedef {object} Link
 * @property {FileSystemFileHandle} file
 * @property {FileSystemDirectoryHandle} [folder] The one that it lies in, if it was opened with that.
 * @property {string} stamp How the file was when it was last read or written.
 */

/** @param {File} file */
export function stampOf({ lastModified, size }) {
  return `${lastModified} ${size}`;
}

/**
 * @param {FileSystemHandle} handle
 * @param {FileSystemPermissionMode} mode
 */
export async function isAllowed(handle, mode) {
  return (await handle.queryPermission({ mode })) === "granted";
}

/**
 * What another program has made of the file, or `null` if it is as it was. Until the browser has been given access again,
 * that cannot be told.
 * @param {Link} link
 * @returns {Promise<{ bytes: Bytes, link: Link } | "gone" | null>}
 */
export async function changed(link) {
  try {
    const file = (await isAllowed(link.file, "read")) && (await link.file.getFile());
    if (!file || stampOf(file) === link.stamp) return null;
    return { bytes: new Uint8Array(await file.arrayBuffer()), link: { ...link, stamp: stampOf(file) } };
  } catch (error) {
    return error instanceof DOMException && error.name === "NotFoundError" ? "gone" : null;
  }
}

/**
 * The browser writes beside the file and then renames, so it is the whole old file or the whole new one.
 * @param {Link} link
 * @param {Bytes} bytes
 * @returns {Promise<Link>}
 */
export async function replace(link, bytes) {
  const stream = await link.file.createWritable();
  try {
    await stream.write(bytes);
    // There is no lock, so this look comes as late as it can.
    if (stampOf(await link.file.getFile()) !== link.stamp) throw new Error("another program has just changed it");
    await stream.close();
  } catch (error) {
    await stream.abort().catch(() => {});
    throw error;
  }
  return { ...link, stamp: stampOf(await link.file.getFile()) };
}

/**
 * Some file systems take no notice of capitals.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 */
export async function has(folder, name) {
  for await (const other of folder.keys()) if (other.toLowerCase() === name.toLowerCase()) return true;
  return false;
}

/**
 * Fails if anything has that name.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 * @param {Bytes} bytes
 */
export async function create(folder, name, bytes) {
  if (await has(folder, name)) throw new DOMException(`${name} exists`, "ConstraintError");
  const file = await folder.getFileHandle(name, { create: true });
  return replace({ folder, file, stamp: stampOf(await file.getFile()) }, bytes);
}
