// Questions to /cmd/wizard/workshop, over the wizard's own link.

/** @typedef {(action: string, details?: object) => Promise<any>} Ask Rejects with words for the wizard. */

/** A task that runs out of time sends no answer. */
const PATIENCE = 60_000;

/**
 * @param {import("../link.js").Link} link
 * @returns {Ask}
 */
export function askOver(link) {
  /** @type {Map<string, (answer: { value?: unknown, refusal?: string }) => void>} */
  const waiting = new Map();
  link.onGmcp("Workshop.Answer", (answer) => waiting.get(answer.id)?.(answer));
  link.on("state", () => {
    for (const settle of waiting.values()) settle({ refusal: "The link was lost before the game answered." });
  });
  return (action, details = {}) =>
    new Promise((resolve, reject) => {
      if (!document.body.classList.contains("playing")) throw new Error("Log in first.");
      // Any script can send GMCP, but none can guess this, so none can forge a file's text.
      const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const unsent = link.sendGmcp("Workshop.Ask", { ...details, id, action });
      if (unsent) throw new Error(unsent);
      const timer = setTimeout(() => waiting.get(id)?.({ refusal: "The game did not answer." }), PATIENCE);
      waiting.set(id, ({ value, refusal }) => {
        clearTimeout(timer);
        waiting.delete(id);
        if (refusal) reject(new Error(refusal));
        else resolve(value);
      });
    });
}

/**
 * Has the game do a wizard's command, and gives what it said. It rejects with the words of a refusal.
 * @param {Ask} ask
 * @param {(string | number)[]} words
 * @returns {Promise<string>}
 */
export async function order(ask, ...words) {
  const { is_done: isDone, text } = await ask("command", { line: words.filter(String).join(" ") });
  if (!isDone) throw new Error(text.trim() || "The game did not take that command.");
  return text.trim();
}

/**
 * A path as one word of a command.
 * @param {string} path
 */
export function quoted(path) {
  if (path.includes('"')) throw new Error("No command can name a path with a double quote in it.");
  return /\s/.test(path) ? `"${path}"` : path;
}

/**
 * Runs some work, and shows why if it fails.
 * @param {HTMLElement} status
 * @param {() => Promise<unknown>} work
 */
export async function reportingTo(status, work) {
  try {
    await work();
  } catch (error) {
    tell(status, error instanceof Error ? error.message : String(error), "bad");
  }
}

/**
 * The same words are not said again, since a screen reader would read them.
 * @param {HTMLElement} status
 * @param {string} words
 * @param {"good" | "bad" | ""} mood
 */
export function tell(status, words, mood = "") {
  if (status.textContent !== words) status.textContent = words;
  status.className = mood;
}
