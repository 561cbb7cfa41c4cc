// Tells what a name means: when the mouse rests on it, on F1, or when a finger selects it.

import { find, html } from "../dom.js";

const PAUSE_OF_THE_MOUSE = 400;

/**
 * @param {import("./advice.js").Advice} advice
 * @param {import("./editor.js").Editor} editor
 */
export function offerHints(advice, editor) {
  const [box, { area }] = [find("hint", HTMLElement), editor];
  let [timer, closings] = [0, 0];
  const close = () => {
    clearTimeout(timer);
    closings++;
    box.replaceChildren();
  };
  /** @param {import("./advice.js").Position | undefined} position */
  const show = async (position) => {
    close();
    const asked = closings;
    const answer = position && (await advice.about("hover", position).catch(() => undefined));
    if (!answer || asked !== closings) return;
    box.replaceChildren(...readMarkdown(answer.text));
    editor.painting.place(box, answer.range.start);
  };
  const showAtCaret = () => show(editor.positionOf(area.selectionStart));

  area.addEventListener("pointermove", (event) => {
    clearTimeout(timer);
    if (event.pointerType !== "mouse" || event.buttons > 0 || !find("suggestions", HTMLElement).hidden)
      return;
    timer = setTimeout(() => show(editor.painting.positionAt(event)), PAUSE_OF_THE_MOUSE);
  });
  // The mouse may go on to the hint, to scroll or copy it.
  box.addEventListener("pointerenter", () => clearTimeout(timer));
  find("editor", HTMLElement).addEventListener("mouseleave", close);
  for (const kind of ["pointerdown", "scroll", "input"]) area.addEventListener(kind, close);
  area.addEventListener("blur", () => box.matches(":hover") || close());
  area.addEventListener("keydown", (event) => {
    if (event.key !== "F1") return close();
    event.preventDefault();
    showAtCaret();
  });
  area.addEventListener("select", () => {
    const isWord = /^\w+$/.test(area.value.slice(area.selectionStart, area.selectionEnd));
    if (isWord && matchMedia("(pointer: coarse)").matches) showAtCaret();
  });
}

/**
 * Knows code and paragraphs. A link becomes its words.
 * @param {string} markdown
 * @returns {HTMLElement[]}
 */
export function readMarkdown(markdown) {
  return markdown.split(/^```.*$\n?/m).flatMap((part, index) => {
    if (index % 2 === 1) return html("pre", {}, part.trimEnd());
    const paragraphs = part.split(/\n\s*\n/).filter((text) => text.trim());
    return paragraphs.map((text) =>
      /^\s{4}/.test(text) ? html("pre", {}, text) : html("p", {}, ...inline(text)),
    );
  });
}

/** @param {string} text */
function inline(text) {
  const parts = text.replace(/\[([^\]\n]+)\]\([^)\s]+\.md[^)\s]*\)/g, "$1").split("`");
  return parts.map((part, index) => (index % 2 === 1 ? html("code", {}, part) : part));
}
