// Calls from a page to a worker. A refusal crosses as the plain data that the server would send.

import { Refused } from "kifu/backend/backend.js";

/** @import { Message, Refusal } from "kifu/backend/data.js" */

/** @typedef {Pick<Refusal, "reason" | "others_work"> & Message} SentRefusal */
/** @typedef {{ id: number, name: string, args: unknown[] }} Call */
/** @typedef {{ id: number, value?: unknown, refusal?: SentRefusal }} Reply */

/**
 * What a worker throws for a cause that the catalogue has words for.
 * @param {string} id
 * @param {Message["args"]} [args]
 * @returns {SentRefusal}
 */
export function refusal(id, args) {
  return { reason: "other", id, args };
}

/**
 * @param {unknown} thrown
 * @returns {SentRefusal}
 */
export function asRefusal(thrown) {
  if (thrown instanceof Error) return refusal("refusal.failed", { cause: thrown.message.replace(/\.$/, "") });
  return /** @type {SentRefusal} */ (thrown);
}

/**
 * @param {Record<string, Function>} functions
 * @param {Call} call
 * @returns {Promise<Reply>}
 */
export async function answer(functions, { id, name, args }) {
  try {
    return { id, value: await functions[name](...args) };
  } catch (thrown) {
    return { id, refusal: asRefusal(thrown) };
  }
}

/** The calls that a page has made, and that wait for their replies. */
export class Calls {
  /** @type {Map<number, { resolve: (value: any) => void, reject: (error: Refused) => void }>} */
  #waiting = new Map();
  #latest = 0;

  /**
   * @param {{ postMessage: (call: Call) => void }} port
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<any>}
   */
  make(port, name, args) {
    const id = ++this.#latest;
    return new Promise((resolve, reject) => {
      port.postMessage({ id, name, args });
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** @param {Reply} reply */
  take({ id, value, refusal: sent }) {
    const call = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (sent) call?.reject(new Refused(sent.reason, { id: sent.id, args: sent.args }, sent.others_work));
    else call?.resolve(value);
  }

  /** @param {Refused} error Why no reply will come. */
  failAll(error) {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}
