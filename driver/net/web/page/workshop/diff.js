// Where two lists differ, by Myers' method.

/** @typedef {{ left: number, leftEnd: number, right: number, rightEnd: number }} Hunk The ends are exclusive. */

/** With more changes than this, all between the first and the last counts as one. */
const MOST_CHANGES = 1000;

/**
 * The one stretch outside which two lists, or two strings, are alike.
 * @param {ArrayLike<string>} lefts
 * @param {ArrayLike<string>} rights
 * @returns {Hunk}
 */
export function span(lefts, rights) {
  let [start, leftEnd, rightEnd] = [0, lefts.length, rights.length];
  while (start < leftEnd && start < rightEnd && lefts[start] === rights[start]) start++;
  while (leftEnd > start && rightEnd > start && lefts[leftEnd - 1] === rights[rightEnd - 1]) {
    [leftEnd, rightEnd] = [leftEnd - 1, rightEnd - 1];
  }
  return { left: start, leftEnd, right: start, rightEnd };
}

/**
 * @param {string[]} lefts
 * @param {string[]} rights
 * @returns {Hunk[]}
 */
export function diff(lefts, rights) {
  /** @type {Int32Array[]} After each number of changes, how far each diagonal has come in `lefts`. */
  const fronts = [];
  for (let changes = 0; changes <= MOST_CHANGES; changes++) {
    const front = new Int32Array(changes + 1);
    fronts.push(front);
    for (let removed = 0; removed <= changes; removed++) {
      let left = changes === 0 ? 0 : lastChange(fronts[changes - 1], removed).leftEnd;
      let right = left + changes - 2 * removed;
      while (left < lefts.length && lefts[left] === rights[right]) [left, right] = [left + 1, right + 1];
      front[removed] = left;
      if (left >= lefts.length && right >= rights.length) return hunksBehind(fronts, removed);
    }
  }
  return [span(lefts, rights)];
}

/**
 * The removal or addition that best leads from a front to the next one's place with that many removals.
 * @param {Int32Array} front
 * @param {number} removed
 * @returns {Hunk}
 */
function lastChange(front, removed) {
  const isRemoval = removed === front.length || (removed > 0 && front[removed - 1] >= front[removed]);
  const before = isRemoval ? removed - 1 : removed;
  const [left, right] = [front[before], front[before] + front.length - 1 - 2 * before];
  return { left, leftEnd: left + Number(isRemoval), right, rightEnd: right + Number(!isRemoval) };
}

/**
 * @param {Int32Array[]} fronts
 * @param {number} removed
 */
function hunksBehind(fronts, removed) {
  /** @type {Hunk[]} */
  const hunks = [];
  for (const front of fronts.slice(0, -1).reverse()) {
    const change = lastChange(front, removed);
    removed -= change.leftEnd - change.left;
    const joins = hunks[0]?.left === change.leftEnd && hunks[0].right === change.rightEnd;
    if (joins) Object.assign(hunks[0], { left: change.left, right: change.right });
    else hunks.unshift(change);
  }
  return hunks;
}
