// A web host as plain as they come: files from a folder, below a path of their own, with no header but the type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };
const BELOW = "/some/folder/";

/** `requests` has each path that was asked for. `folder` may be changed; `isDown` drops requests, `isStalled` keeps them waiting. */
export async function startHost(folder, headers = {}) {
  const host = { folder, requests: [], isDown: false, isStalled: false };
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    if (host.isStalled) return;
    const { pathname } = new URL(request.url, "http://host");
    const path = pathname.slice(BELOW.length) || "index.html";
    host.requests.push(path);
    const contents = pathname.startsWith(BELOW) && (await readFile(join(host.folder, path)).catch(() => null));
    response.writeHead(contents ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      ...headers,
    });
    response.end(contents || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${BELOW}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
