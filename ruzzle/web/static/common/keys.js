// The keyboard.

const ARROWS = {
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowUp: [-1, 0],
};

/** The step that a key asks for, if any. With Alt or Meta, an arrow is the browser's. */
export const arrowOf = ({ key, altKey, metaKey }) => !altKey && !metaKey && ARROWS[key];

/** While a part is shown, give it the keys that nothing else uses, wherever the focus is. */
export function onSpareKey(part, handle) {
  addEventListener("keydown", (event) => {
    const used = event.defaultPrevented || event.target.matches("input, select, textarea");
    if (!used && !part.closest("[hidden]")) handle(event);
  });
}
