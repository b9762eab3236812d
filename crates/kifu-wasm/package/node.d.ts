/** The one part of Node that the package uses. All of Node's types would change those of the page's timers. */
declare module "node:fs/promises" {
  export function readFile(path: URL): Promise<Uint8Array<ArrayBuffer>>;
}
