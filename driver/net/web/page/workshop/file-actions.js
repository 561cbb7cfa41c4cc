// Making, moving and deleting files and folders. Each gives nothing if the wizard cancels.

import { askInForm, REQUIRED } from "./dialog.js";
import { order, quoted } from "./requests.js";
import { saveText } from "./saving.js";
import { capitalized } from "./wording.js";

/**
 * @typedef {import("./requests.js").Ask} Ask
 * @typedef {import("./drafts.js").Drafts} Drafts
 * @typedef {{ path: string, is_folder: boolean, is_file: boolean }} Resolved
 */

const [EMPTY, FOLDER] = ["empty file", "folder"];

/**
 * Gives the new path.
 * @param {Ask} ask
 * @param {string} folder
 */
export async function createFile(ask, folder) {
  /** @type {{ name: string, text: string }[]} */
  const templates = await ask("templates");
  const kinds = [...templates.map(({ name }) => name), EMPTY, FOLDER];
  return askInForm({
    title: "New file",
    fields: [
      { name: "typed", label: "Path", value: folder, attributes: REQUIRED },
      {
        name: "kind",
        label: "Template",
        value: kinds.includes("room") ? "room" : EMPTY,
        options: kinds.map((kind) => [kind, capitalized(kind)]),
      },
    ],
    confirm: "Create",
    act: async ({ typed, kind }) => {
      if (kind === FOLDER) return order(ask, "mkdir", quoted(typed)).then(() => `${typed}/`);
      const { path, text } = await ask("read", { path: typed });
      if (!path) throw new Error("That is a folder. Add the file’s name.");
      const template = templates.find(({ name }) => name === kind)?.text ?? "";
      const isMade = text === null && (await saveText(ask, path, named(template, path), null)).saved;
      if (!isMade) throw new Error(`${path} exists.`);
      return String(path);
    },
  });
}

/**
 * @param {Ask} ask
 * @param {string} chosen
 * @param {Drafts} drafts
 */
export function moveFile(ask, chosen, drafts) {
  const path = chosen.replace(/(?<=.)\/$/, "");
  return askInForm({
    title: "Rename or move",
    words: "What is stored of a script follows it. Other files that name it are not changed.",
    fields: [
      { name: "typedTo", label: "New path, or a folder", value: path, attributes: REQUIRED },
      { name: "typedFrom", label: "Present path", value: path, attributes: REQUIRED },
    ],
    confirm: "Move",
    act: async ({ typedFrom, typedTo }) => {
      /** @type {Resolved[]} */
      const [from, target] = await Promise.all([typedFrom, typedTo].map((path) => ask("resolve", { path })));
      const to = destination(from, target, typedTo.endsWith("/"));
      const isOnlyDraft = !from.is_file && drafts.get(from.path) !== undefined;
      const words = isOnlyDraft
        ? `The draft is now of ${to}.`
        : await order(ask, "mv", quoted(from.path), quoted(to));
      /** @param {string} path */
      const moved = (path) =>
        `${path}/`.startsWith(`${from.path}/`) ? to + path.slice(from.path.length) : path;
      drafts.move(moved);
      return { words, moved, to: from.is_folder ? `${to}/` : to };
    },
  });
}

/**
 * @param {Ask} ask
 * @param {string} chosen
 * @param {Drafts} drafts
 */
export function deleteFile(ask, chosen, drafts) {
  return askInForm({
    title: "Delete",
    words: "A folder must be empty. To bring a file back, open its path and then its History.",
    fields: [{ name: "typed", label: "File or folder", value: chosen, attributes: REQUIRED }],
    confirm: "Delete",
    act: async ({ typed }) => {
      /** @type {Resolved} */
      const { path, is_folder: isFolder, is_file: isFile } = await ask("resolve", { path: typed });
      const isOnlyDraft = !isFile && drafts.get(path) !== undefined;
      const words = isOnlyDraft
        ? "The draft is set aside."
        : await order(ask, isFolder ? "rmdir" : "rm", quoted(path));
      if (drafts.setAside(path)) drafts.drop(path);
      return { words, path };
    },
  });
}

/**
 * As `mv` reads it.
 * @param {Resolved} from
 * @param {Resolved} target
 * @param {boolean} meansFolder
 */
function destination(from, target, meansFolder) {
  if (target.path === from.path) throw new Error("Give it another path.");
  if (target.is_folder || meansFolder) return `${target.path.replace(/\/$/, "")}/${nameOf(from.path)}`;
  return from.path.endsWith(".rhai") && !nameOf(target.path).includes(".")
    ? `${target.path}.rhai`
    : target.path;
}

/**
 * The template, with the file's name in place of "unnamed".
 * @param {string} template
 * @param {string} path
 */
function named(template, path) {
  const words = nameOf(path)
    .replace(/\.[^.]*$/, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const name = words?.join(" ") ?? "unnamed";
  return template.replace(/\b[Uu]nnamed\b/g, (word) => (word[0] === "U" ? capitalized(name) : name));
}

/** @param {string} path */
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
