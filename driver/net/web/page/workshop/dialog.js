// Asks the wizard something in a form over the page.

import { button, html } from "../dom.js";
import { reportingTo } from "./requests.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} [value]
 * @property {[value: string, label: string][]} [options] With these it is a choice.
 * @property {import("../dom.js").Attributes} [attributes] Of a text field.
 */

export const PLAIN_FIELD = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
export const REQUIRED = { required: "" };

/**
 * The form stays, with the reason, for as long as `act` fails. It gives what `act` gave, or nothing if
 * the wizard cancels.
 * @template T
 * @param {object} form
 * @param {string} form.title
 * @param {string} [form.words]
 * @param {Field[]} [form.fields] With none it only asks to confirm, and the focus starts on Cancel.
 * @param {string} form.confirm
 * @param {(values: Record<string, string>) => Promise<T>} form.act
 * @returns {Promise<T | undefined>}
 */
export function askInForm({ title, words = "", fields = [], confirm, act }) {
  const refusal = html("p", { role: "alert" });
  const cancel = button({}, () => dialog.close(), "Cancel");
  const buttons = html("div", { class: "buttons" }, cancel, html("button", { class: "primary" }, confirm));
  const form = html("form", {}, html("p", {}, words), ...fields.map(labelled), refusal, buttons);
  const dialog = openDialog(title, form);
  const first = form.querySelector("input");
  first?.setSelectionRange(first.value.length, first.value.length);
  let isActing = false;
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(undefined));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (isActing) return;
      isActing = true;
      const values = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
      await reportingTo(refusal, async () => {
        resolve(await act(Object.fromEntries(values)));
        dialog.close();
      });
      isActing = false;
    });
  });
}

/**
 * Shows something until the wizard closes it.
 * @param {string} title
 * @param {Node[]} content
 */
export function showInDialog(title, ...content) {
  const close = button({}, () => dialog.close(), "Close");
  const dialog = openDialog(title, ...content, html("div", { class: "buttons" }, close));
  dialog.classList.add("wide");
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Field} field */
export function labelled({ name, label, value, options, attributes }) {
  const control = options
    ? html("select", { name }, ...options.map(([value, label]) => html("option", { value }, label)))
    : html("input", { name, ...PLAIN_FIELD, ...attributes });
  if (value !== undefined) control.value = value;
  return html("label", {}, html("span", {}, label), control);
}

/**
 * @param {string} title
 * @param {Node[]} content
 */
function openDialog(title, ...content) {
  const dialog = html("dialog", { "aria-label": title }, html("h2", {}, title), ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
