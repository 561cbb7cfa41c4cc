// Joins the parts of the page to the link.

import { Inventory, showVitals } from "./character.js";
import { CommandLine } from "./command-line.js";
import { find } from "./dom.js";
import { Link } from "./link.js";
import { Scrollback } from "./scrollback.js";
import { Travels } from "./travels.js";
import { onShown, showView } from "./views.js";

const STATES = {
  connecting: "Connecting",
  open: "Connected",
  back: "Log in again",
  lost: "Reconnecting",
  closed: "Disconnected",
};

/** @type {[number, number]} */
let size = [80, 24];
let wasOpen = false;
/** @type {Promise<void> | undefined} */
let workshop;

const link = new Link();
const scrollback = new Scrollback((columns, rows) => {
  if (columns === size[0] && rows === size[1]) return;
  size = [columns, rows];
  link.send({ size });
});
const commandLine = new CommandLine(link, scrollback);
const travels = new Travels(commandLine);
const inventory = new Inventory((item) => commandLine.command(`examine ${item.name}`));

link.on("state", showState);
link.on("text", (spans) => scrollback.write(spans));
link.on("name", (name) => (document.title = find("game-name", HTMLElement).textContent = name));
link.onGmcp("Char.Status", showCharacter);
link.onGmcp("Char.Vitals", showVitals);
link.onGmcp("Room.Info", (room) => travels.arrive(room));
link.onGmcp("Char.Items.List", ({ location, items }) => location === "inv" && inventory.replace(items));
link.onGmcp("Char.Items.Add", ({ location, item }) => location === "inv" && inventory.put(item));
link.onGmcp("Char.Items.Update", ({ location, item }) => location === "inv" && inventory.put(item));
link.onGmcp("Char.Items.Remove", ({ location, item }) => location === "inv" && inventory.remove(item));

find("command-line", HTMLElement).addEventListener("submit", () => travels.halt());
find("reconnect", HTMLElement).addEventListener("click", () => {
  link.connect();
  commandLine.focus();
});
// A phone's keyboard would cover the text, so there only a tap on the line brings it up.
onShown("play", () => matchMedia("(pointer: fine)").matches && commandLine.focus());
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isWriting = target instanceof Element && target.matches("input, textarea, select");
  if (/^\S$/u.test(key) && !(isWriting || ctrlKey || metaKey || altKey)) commandLine.focus();
});

link.connect();

/** @param {import("./link.js").State} state */
function showState(state) {
  // Each new try is not worth announcing.
  if (state === "connecting" && find("link-state", HTMLElement).dataset.state === "lost") return;
  labelLink(state === "open" && document.body.classList.contains("played") ? "back" : state);
  const isDown = state === "lost" || state === "closed";
  find("reconnect", HTMLElement).hidden = !isDown;
  find("send", HTMLElement).hidden = isDown;
  document.body.classList.remove("playing");
  if (wasOpen)
    scrollback.add(
      "notice",
      state === "lost" ? "The link is lost. Trying again…" : "The game has closed the link.",
    );
  wasOpen = state === "open";
  if (wasOpen) link.send({ size });
}

/** @param {keyof typeof STATES} state */
function labelLink(state) {
  const label = find("link-state", HTMLElement);
  label.dataset.state = state;
  if (label.textContent !== STATES[state]) label.textContent = STATES[state];
}

/** @param {{ name: string, rank: number }} character */
function showCharacter({ name, rank }) {
  const { classList } = document.body;
  if (!classList.contains("playing")) {
    labelLink("open");
    travels.resume(name);
    if (rank === 0) showView("play");
  }
  classList.add("playing", "played");
  if (rank === 0) return classList.remove("wizard");
  workshop ??= import("./workshop/main.js").then(({ openWorkshop }) => openWorkshop(link, commandLine));
  workshop.then(() => classList.add("wizard"));
}
