// The two secrets that a link may begin with: the token of a character who was playing, and that of
// the keeper's link. They are kept for this tab alone, and through its reloads.

const TOKEN = "token";
const INVITATION = "keeper's link";

/** @type {Map<string, string | undefined>} For a browser that denies storage. */
const inMemory = new Map();

/**
 * @param {import("./link.js").Link} link
 * @param {(notice: string) => void} tell
 */
export function keepSession(link, tell) {
  takeInvitation();
  // The link may be pasted into a tab that has the page already.
  addEventListener("hashchange", () => takeInvitation() && location.reload());

  link.on("state", (state) => {
    if (state === "open") introduce(link);
    if (state === "closed") keep(TOKEN, undefined);
  });
  link.onGmcp("Core.Token", (token) => keep(TOKEN, token));
  link.onGmcp("Core.Resume", (isGood) => {
    // What was held is the login's greeting, and its first question.
    if (isGood) return link.discard();
    keep(TOKEN, undefined);
    tell("Your session has ended, so log in again.");
    link.release();
  });
  link.onGmcp("Core.Keeper", (isGood) => {
    if (isGood) return tell("The character that you make or log in as here becomes the game’s keeper.");
    keep(INVITATION, undefined);
    tell("That keeper’s link is void. While a game has no keeper, it prints a new one at each start.");
  });
  link.onGmcp("Char.Status", () => keep(INVITATION, undefined));
}

/** @param {import("./link.js").Link} link */
function introduce(link) {
  if (kept(INVITATION)) {
    link.sendGmcp("Core.Keeper", kept(INVITATION));
  } else if (kept(TOKEN)) {
    link.hold();
    link.sendGmcp("Core.Resume", kept(TOKEN));
  }
}

/** Moves the secret of the keeper's link out of the address, and says whether it was there. */
function takeInvitation() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("keeper");
  if (!secret) return false;
  history.replaceState(null, "", location.pathname + location.search);
  keep(INVITATION, secret);
  keep(TOKEN, undefined);
  return true;
}

/** @param {string} name */
function kept(name) {
  try {
    return inMemory.has(name) ? inMemory.get(name) : sessionStorage.getItem(keyOf(name));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string | undefined} secret
 */
function keep(name, secret) {
  inMemory.set(name, secret);
  try {
    if (secret) sessionStorage.setItem(keyOf(name), secret);
    else sessionStorage.removeItem(keyOf(name));
  } catch {
    // It then lasts as long as the page.
  }
}

/**
 * One host may serve several games, each under a path.
 * @param {string} name
 */
function keyOf(name) {
  return `${name} at ${new URL(".", location.href).pathname}`;
}
