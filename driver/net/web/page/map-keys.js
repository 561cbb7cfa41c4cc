// A map is one stop for Tab, however many rooms it has. The arrow keys move among them.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {HTMLElement} frame */
export function steerByArrows(frame) {
  frame.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS && event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const [[dx, dy], from] = [ARROWS[event.key], centreOf(event.target)];
    const ahead = [...frame.querySelectorAll("button")].flatMap((room) => {
      const { x, y } = centreOf(room);
      const along = (x - from.x) * dx + (y - from.y) * dy;
      const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
      return along > 1 ? { room, distance: along + 2 * aside } : [];
    });
    ahead.sort((a, b) => a.distance - b.distance)[0]?.room.focus();
  });
}

/**
 * To follow each drawing.
 * @param {HTMLElement} frame
 */
export function stopOnlyAtOwnRoom(frame) {
  for (const room of frame.querySelectorAll("button")) room.tabIndex = room.ariaCurrent ? 0 : -1;
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
