// Starts a WebAssembly module. wasm-bindgen's own loaders take no further imports, and need the host to name the file's type.

/**
 * @param {BufferSource | WebAssembly.Module} code
 * @param {string} name That of its program in src/bin.
 * @param {object} glue What wasm-bindgen has written for it. Its functions call this instance from now on.
 * @param {WebAssembly.Imports} [otherImports]
 */
export async function start(code, name, glue, otherImports = {}) {
  const bindings = /** @type {Record<string, Function>} */ (glue);
  const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
  const { exports } = await WebAssembly.instantiate(module, { [`./${name}_bg.js`]: bindings, ...otherImports });
  bindings.__wbg_set_wasm(exports);
  /** @type {() => void} */ (exports.__wbindgen_start)();
  return exports;
}

/** @param {URL} address */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answers ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Gives a function that takes a step once, or again after it has failed.
 * @param {() => Promise<void>} step
 */
export function once(step) {
  /** @type {Promise<void> | null} */
  let taken = null;
  return () => {
    taken ??= step().catch((error) => {
      taken = null;
      throw error;
    });
    return taken;
  };
}
