// A save names the text that it replaces, and the game refuses it if the file holds any other.

// Two such parts fit in a frame of the usual limit, even if every character must be escaped.
const PART = /[^]{1,4000}/gu;
// The game would drop these on the way.
const CONTROL = /(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

/**
 * @param {string} text
 * @returns {string[]}
 */
export function inParts(text) {
  return text.toWellFormed().match(PART) ?? [];
}

/**
 * @param {import("./requests.js").Ask} ask
 * @param {string} path
 * @param {string} text
 * @param {string | null} replaces
 * @returns {Promise<{ saved: true, last_error: number } | { saved: false, stored: string | null }>}
 */
export async function saveText(ask, path, text, replaces) {
  const line = text.split("\n").findIndex((line) => CONTROL.test(line)) + 1;
  if (line > 0) throw new Error(`Not saved: line ${line} holds a control character.`);
  const [news, olds] = [inParts(text), inParts(replaces ?? "")];
  const parts = Array.from({ length: Math.max(news.length, olds.length) }, (_, number) =>
    ask("upload", { number, text: news[number] ?? "", replaces: olds[number] ?? "" }),
  );
  const saving = ask("save", { path, parts: parts.length, exists: replaces !== null });
  return (await Promise.all([saving, ...parts]))[0];
}
