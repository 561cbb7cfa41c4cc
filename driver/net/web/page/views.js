// Which part of the page is in front. The style sheet does the showing and hiding.

import { find } from "./dom.js";

/** @typedef {"play" | "status" | "files" | "area" | "resources"} View */

const tabs = [...find("views", HTMLElement).querySelectorAll("button")];
const changes = new EventTarget();

for (const tab of tabs) tab.addEventListener("click", () => showView(/** @type {View} */ (tab.dataset.view)));

/** @param {View} view */
export function showView(view) {
  document.body.dataset.view = view;
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.view === view);
  changes.dispatchEvent(new Event(view));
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
