// The eight ways in which a Go board can lie. An address has one as a number: quarter turns clockwise, plus 4 if left
// and right are swapped first.

/** @typedef {{ turns: number, is_mirrored: boolean }} Symmetry As the backend has it. */

/**
 * @param {number} turned
 * @returns {Symmetry}
 */
export function symmetryOf(turned) {
  return { turns: turned % 4, is_mirrored: turned >= 4 };
}

/**
 * How a found game must be turned to look as the board does now.
 * @param {number} turned
 * @param {Symmetry} found
 */
export function turnedLike(turned, found) {
  const now = symmetryOf(turned);
  // Seen in a mirror, a turn goes the other way.
  const turns = now.turns + (now.is_mirrored ? 4 - found.turns : found.turns);
  return (turns % 4) + (now.is_mirrored === found.is_mirrored ? 0 : 4);
}
