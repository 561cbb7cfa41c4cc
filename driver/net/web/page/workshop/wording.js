// Numbers, dates and names as the workshop shows them.

/** @param {number} amount */
export const figure = (amount) => amount.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalized = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/** @param {number} time In seconds since 1970. */
export const dated = (time) =>
  new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
