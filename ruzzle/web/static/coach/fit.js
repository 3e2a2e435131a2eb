// Lay the cards out so that they fill the screen, in the largest type that lets them all fit.

// The least that a card needs, in units of its own type's size, with the gap around it.
const CARD_WIDTH = 16;
const CARD_HEIGHT = 7.6;
// In pixels. Below the smallest size, the cards scroll instead.
const SMALLEST_TYPE = 11;
const LARGEST_TYPE = 34;

export function fit(grid, count) {
  const { clientWidth, clientHeight } = grid;
  let best = { columns: 1, size: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const size = Math.min(clientWidth / columns / CARD_WIDTH, clientHeight / rows / CARD_HEIGHT);
    if (size > best.size) best = { columns, size };
  }
  if (count && best.size < SMALLEST_TYPE) {
    const columns = Math.max(1, Math.floor(clientWidth / SMALLEST_TYPE / CARD_WIDTH));
    best = { columns, size: SMALLEST_TYPE };
  }
  grid.style.setProperty("--columns", best.columns);
  grid.style.fontSize = count ? `${Math.floor(Math.min(best.size, LARGEST_TYPE))}px` : "";
}
