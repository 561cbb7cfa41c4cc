// Which part of the page is in front. The style sheet does the showing and hiding.

import { find } from "./dom.js";

/** @typedef {"play" | "status" | "things" | "files" | "area" | "objects" | "resources" | "staff"} View */

/** @type {View[]} The rest are the workshop's. */
const PLAYERS_VIEWS = ["play", "status", "things"];

const tabs = [...find("views", HTMLElement).querySelectorAll("button")];
const changes = new EventTarget();

for (const tab of tabs) tab.addEventListener("click", () => showView(/** @type {View} */ (tab.dataset.view)));

/** @param {View} view */
export function showView(view) {
  document.body.dataset.view = view;
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.view === view);
  if (!isInWorkshop()) document.body.classList.remove("unread");
  changes.dispatchEvent(new Event(view));
}

/** For a narrow screen, where the workshop hides the text. */
export function noteNewText() {
  document.body.classList.toggle("unread", isInWorkshop());
}

export function isInWorkshop() {
  return !PLAYERS_VIEWS.some((view) => view === document.body.dataset.view);
}

/** @param {View} view */
export function isShown(view) {
  return document.body.dataset.view === view && !document.hidden;
}

/**
 * @param {View} view
 * @param {() => void} listen
 */
export function onShown(view, listen) {
  changes.addEventListener(view, listen);
}
