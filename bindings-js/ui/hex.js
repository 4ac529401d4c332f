// Hexes as the region's map labels and draws them.

/** @typedef {[column: number, row: number]} Hex */

/** In the drawing's units, a hex's side and half of its height. */
const [SIDE, HALF_ROW] = [100, 86.6];

/** @param {Hex} hex Such as "0304", or "100.07" on a large map. */
export function hexLabel(hex) {
  const digits = hex.map((part) => (part < 0 ? "-" : "") + `${Math.abs(part)}`.padStart(2, "0"));
  return digits.join(hex.some((part) => Math.abs(part) > 99) ? "." : "");
}

/** @type {(one?: Hex, other?: Hex) => boolean} */
export const isSameHex = (one, other) => Boolean(one) && String(one) === String(other);

/** @type {(hex: Hex) => [x: number, y: number]} */
export const centreOf = ([column, row]) => [
  1.5 * SIDE * column,
  (2 * row - (column & 1)) * HALF_ROW,
];

/** @param {Hex} hex */
export function cornersOf(hex) {
  const [x, y] = centreOf(hex);
  return [0, 1, 2, 3, 4, 5]
    .map((corner) => (corner * Math.PI) / 3)
    .map((angle) => [x + SIDE * Math.cos(angle), y + SIDE * Math.sin(angle)]);
}

/**
 * The hex that holds a point of the drawing, which is the one with the nearest centre.
 * @param {{x: number, y: number}} point
 * @returns {Hex}
 */
export function hexAt({ x, y }) {
  const first = Math.floor(x / (1.5 * SIDE));
  const [left, right] = [first, first + 1].map(
    (column) => /** @type {Hex} */ ([column, Math.round((y / HALF_ROW + (column & 1)) / 2)]),
  );
  const away = (/** @type {Hex} */ hex) => Math.hypot(centreOf(hex)[0] - x, centreOf(hex)[1] - y);
  return away(left) <= away(right) ? left : right;
}
