// The rooms where recover is possible. The master reads these lists.

/// A player who quits in one of these starts there from then on. New players start in the first.
const DEFAULT = ["/d/village/inn"];

/// A player who quits in one of these starts there at the next login only.
const TEMPORARY = [];
