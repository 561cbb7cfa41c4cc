// Keeps clicks from doing more than was meant, and typing from going nowhere.

const PANELS = "#game, #status";
const FIELDS = "input, textarea, select, [contenteditable]";

/** @param {() => void} focusLine */
export function guardClicksAndKeys(focusLine) {
  // By its second click, a double click may be on another button than the one that was aimed at.
  addEventListener(
    "click",
    (event) => {
      if (event.detail < 2 || !isIn(event.target, "button:not([data-repeats])")) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  // The focus stays where it is, so that a phone's keyboard neither comes nor goes.
  addEventListener(
    "mousedown",
    (event) => isIn(event.target, `:is(${PANELS}) button`) && event.preventDefault(),
  );
  // Before the click's own work, which may replace its target or move the focus.
  addEventListener(
    "click",
    ({ target, pointerType }) => {
      const isIdle =
        !isIn(target, `${FIELDS}, #search`) && (isIn(target, "button") || !getSelection()?.toString());
      if (pointerType === "mouse" && isIn(target, PANELS) && isIdle) focusLine();
    },
    { capture: true },
  );
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/u.test(key) && !(isIn(target, `${FIELDS}, dialog`) || ctrlKey || metaKey || altKey))
      focusLine();
  });
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
function isIn(target, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}
