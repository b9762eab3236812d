// A record as the text of a link: a version, a full stop, and the record compressed with zlib, in Base64 for URLs.

import { Refused } from "kifu/backend/backend.js";

const VERSION = "1";
/** In characters. Mail and chat programs cut much longer ones. */
export const LONGEST_LINK = 16_000;
/** Of the record itself, so that a short link cannot unpack to something huge. */
export const MOST_BYTES = 500_000;

/** @param {Blob} record */
export async function packRecord(record) {
  const packed = await new Response(record.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} text */
export async function unpackRecord(text) {
  const [version, rest = ""] = text.split(".");
  // Chat programs take a bracket or a full stop that follows a link for a part of it.
  const base64 = rest.replace(/\s/g, "").replace(/[^\w-].*/, "");
  if (/^\d+$/.test(version) && version !== VERSION) throw new Refused("other", { id: "app.site.link.newer" });
  const tooLarge = new Refused("other", { id: "app.site.link.too-large" });
  if (text.length > LONGEST_LINK) throw tooLarge;
  const parts = [];
  let size = 0;
  try {
    const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part = await reader.read(); !part.done && size <= MOST_BYTES; part = await reader.read()) {
      parts.push(part.value);
      size += part.value.length;
    }
  } catch {
    // zlib ends in a checksum, so a link that was cut or changed is never misread.
    throw new Refused("other", { id: "app.site.link.damaged" });
  }
  if (size > MOST_BYTES) throw tooLarge;
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
