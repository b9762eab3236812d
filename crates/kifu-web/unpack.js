// Starts an exported page, whose scripts and catalogues are gzipped so that it stays small enough to mail. This is no module,
// since a browser takes an import map only before the first one.

const nonce = document.currentScript?.nonce;

addEventListener("DOMContentLoaded", async () => {
  const packed = atob(document.getElementById("kifu-packed")?.textContent ?? "");
  const bytes = new Response(Uint8Array.from(packed, (byte) => byte.charCodeAt(0))).body;
  const scripts = await new Response(bytes?.pipeThrough(new DecompressionStream("gzip"))).json();
  for (const script of scripts)
    document.head.append(Object.assign(document.createElement("script"), script, { nonce }));
});
