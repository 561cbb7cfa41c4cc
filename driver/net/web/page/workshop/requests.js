// Questions to /cmd/wizard/workshop, over the wizard's own link.

/** @typedef {(action: string, details?: object) => Promise<any>} Ask Rejects with words for the wizard. */

/**
 * @param {import("../link.js").Link} link
 * @returns {Ask}
 */
export function askOver(link) {
  /** @type {Map<string, { resolve: (value: unknown) => void, reject: (error: Error) => void }>} */
  const waiting = new Map();
  link.onGmcp("Workshop.Answer", ({ id, value, refusal }) => {
    if (refusal) waiting.get(id)?.reject(new Error(refusal));
    else waiting.get(id)?.resolve(value);
    waiting.delete(id);
  });
  link.on("state", () => {
    for (const { reject } of waiting.values())
      reject(new Error("The link was lost before the game answered."));
    waiting.clear();
  });
  return (action, details = {}) =>
    new Promise((resolve, reject) => {
      if (!document.body.classList.contains("playing")) throw new Error("Log in first.");
      // Any script can send GMCP, but none can guess this, so none can forge a file's text.
      const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const refusal = link.sendGmcp("Workshop.Ask", { ...details, id, action });
      if (refusal) throw new Error(refusal);
      waiting.set(id, { resolve, reject });
    });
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
 * @param {HTMLElement} status
 * @param {string} words
 * @param {"good" | "bad" | ""} mood
 */
export function tell(status, words, mood = "") {
  status.textContent = words;
  status.className = mood;
}
