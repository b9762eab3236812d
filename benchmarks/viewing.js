// Starts `kifu view` for a benchmark, apart from the user's own drafts and choices.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const PROGRAM = join(import.meta.dirname, "../target/release/kifu");

/** @param {string[]} paths */
export async function serve(...paths) {
  const folder = mkdtempSync(join(tmpdir(), "kifu-benchmark-"));
  const server = spawn(PROGRAM, ["view", ...paths, "--no-open"], {
    stdio: ["ignore", "pipe", "ignore"],
    env: {
      ...process.env,
      KIFU_DRAFTS: join(folder, "drafts"),
      KIFU_RECENT: join(folder, "recent.json"),
      KIFU_ENGINE_CHOICES: join(folder, "engine.json"),
    },
  });
  server.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const [url] = await once(createInterface(server.stdout), "line");
  return { server, url };
}

/**
 * @param {number[]} times
 * @param {number} share
 */
export function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
}
