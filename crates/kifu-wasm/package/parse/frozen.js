/**
 * Freezes plain data and all that is in it, so that nobody takes a change to it for an edit.
 * @template T
 * @param {T} data
 * @returns {T}
 */
export function frozen(data) {
  if (typeof data !== "object" || data === null || Object.isFrozen(data)) return data;
  for (const part of Object.values(data)) frozen(part);
  return Object.freeze(data);
}
