// Joins the parts of the page to the link.

import { Channels } from "./channels.js";
import { CommandLine } from "./command-line.js";
import { Completion, wordsIn } from "./completion.js";
import { find } from "./dom.js";
import { guardClicksAndKeys } from "./focus.js";
import { LinkState } from "./link-state.js";
import { Link } from "./link.js";
import { Scrollback } from "./scrollback.js";
import { Search } from "./search.js";
import { keepSession } from "./session.js";
import { Things } from "./things.js";
import { Travels } from "./travels.js";
import { noteNewText, onShown } from "./views.js";
import { showFoe, showVitals } from "./vitals.js";

/** Tab completes from this many of the last lines. */
const RECENT_LINES = 100;

/** @type {[number, number]} */
let size = [80, 24];
let character = "";
/** @type {string[]} */
let verbs = [];
/** @type {Promise<(name: string, rank: number) => void> | undefined} */
let workshop;

const link = new Link();
const scrollback = new Scrollback((columns, rows) => {
  if (columns === size[0] && rows === size[1]) return;
  size = [columns, rows];
  link.send({ size });
});
const commandLine = new CommandLine(link, scrollback);
const linkState = new LinkState(link, scrollback);
const travels = new Travels(commandLine);
const channels = new Channels();
const lists = new Map([
  ["room", new Things("nearby", "Nothing that you can see.", actOnThing)],
  ["inv", new Things("inventory", "Nothing.", actOnThing)],
]);
new Search(scrollback, () => commandLine.focus());
new Completion(knownWords);
guardClicksAndKeys(() => commandLine.focus());

link.on("state", (state) => state === "open" && link.send({ size }));
keepSession(link, (notice) => scrollback.add("notice", notice));
link.on("text", (spans) => {
  scrollback.write(spans);
  noteNewText();
});
link.on("name", (name) => (document.title = find("game-name", HTMLElement).textContent = name));
link.onGmcp("Char.Status", showCharacter);
link.onGmcp("Char.Vitals", showVitals);
link.onGmcp("Char.Foe", showFoe);
link.onGmcp("Char.Verbs", (list) => (verbs = list));
link.onGmcp("Room.Info", (room) => travels.arrive(room));
link.onGmcp("Comm.Channel.Text", (message) => channels.add(message));
link.onGmcp("Char.Items.List", ({ location, items }) => lists.get(location)?.replace(items));
link.onGmcp("Char.Items.Add", ({ location, item }) => lists.get(location)?.put(item));
link.onGmcp("Char.Items.Update", ({ location, item }) => lists.get(location)?.put(item));
link.onGmcp("Char.Items.Remove", ({ location, item }) => lists.get(location)?.remove(item));

find("command-line", HTMLElement).addEventListener("submit", () => travels.halt());
find("reconnect", HTMLElement).addEventListener("click", () => {
  link.connect();
  commandLine.focus();
});
// A phone's keyboard would cover the text, so there only a tap on the line brings it up.
onShown("play", () => matchMedia("(pointer: fine)").matches && commandLine.focus());

link.connect();

/** @param {{ name: string, rank: number }} status */
function showCharacter({ name, rank }) {
  const { classList } = document.body;
  if (!classList.contains("playing") || name !== character) travels.resume(name);
  if (name !== character) channels.clear();
  character = name;
  linkState.play();
  link.sendGmcp("Char.Extras", {});
  if (rank > 0) {
    workshop ??= import("./workshop/main.js").then(({ openWorkshop }) =>
      openWorkshop(link, commandLine, (notice) => scrollback.add("notice", notice)),
    );
  }
  workshop?.then((admit) => admit(name, rank));
}

/**
 * @param {string} line
 * @param {string} shown
 */
function actOnThing(line, shown) {
  travels.halt();
  commandLine.command(line, shown);
}

/** @param {boolean} isVerb */
function knownWords(isVerb) {
  if (!commandLine.takesCommand) return;
  if (isVerb) return [...travels.exits(), ...verbs];
  const names = [...lists.values()].flatMap((list) => list.names());
  const lines = scrollback.newestFirst().slice(0, RECENT_LINES);
  return [...names, ...lines.map((line) => line.textContent)].flatMap(wordsIn);
}
