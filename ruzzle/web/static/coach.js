// The coach's page: a card for each pair, which opens the review of their work.

import { Card } from "./coach/card.js";
import { fit } from "./coach/fit.js";
import { openReview, updateReview } from "./coach/panes.js";
import { button, find, say } from "./common/dom.js";
import { keyToLights } from "./common/lights.js";
import { ask } from "./common/server.js";

const PAUSE_MS = 250;

const grid = find("#pairs");
const hiddenSwitch = button("hidden");
/** By the pair's id. */
const cards = new Map();
/** Every exercise of every pair, by its folder, with all of its lights so far. */
let exercises = new Map();
let showsHidden = false;

async function refresh() {
  const seen = [...exercises].map(([folder, { lights }]) => [folder, lights.length]);
  const answer = await ask("cards", Object.fromEntries(seen));
  say(find("#problem"), answer.error ?? "");
  if (!answer.error) show(answer.cards, answer.now);
  setTimeout(refresh, PAUSE_MS);
}

function show(pairs, now) {
  exercises = withEarlierLights(pairs);
  for (const [id, card] of cards) {
    if (pairs.some((pair) => pair.id === id)) continue;
    card.element.remove();
    cards.delete(id);
  }
  for (const pair of pairs) {
    if (!cards.has(pair.id)) addCard(pair.id);
    const card = cards.get(pair.id);
    card.update(pair, exercises.get(pair.exercises[0].folder), now);
    card.element.hidden = pair.is_hidden && !showsHidden;
  }
  const hidden = pairs.filter((pair) => pair.is_hidden).length;
  hiddenSwitch.hidden = !hidden;
  say(hiddenSwitch, `Show ${hidden} hidden`);
  find("#nobody").hidden = pairs.length > 0;
  fit(grid, showsHidden ? pairs.length : pairs.length - hidden);
  updateReview(exercises);
}

/** The server sends only the lights that the page has not seen. */
function withEarlierLights(pairs) {
  const whole = new Map();
  for (const pair of pairs) {
    for (const exercise of pair.exercises) {
      const earlier = exercises.get(exercise.folder)?.lights.slice(0, exercise.first_light) ?? [];
      const name = pair.exercises.length > 1 ? `${pair.name} · ${exercise.kata}` : pair.name;
      const lights = [...earlier, ...exercise.lights];
      whole.set(exercise.folder, { ...exercise, name, lights, isHidden: pair.is_hidden });
    }
  }
  return whole;
}

function addCard(id) {
  const onHide = (isHidden) => ask("hide", { pair: id, is_hidden: isHidden });
  cards.set(id, new Card(openReview, onHide));
  grid.append(cards.get(id).element);
}

hiddenSwitch.addEventListener("click", () => {
  showsHidden = !showsHidden;
  hiddenSwitch.setAttribute("aria-pressed", showsHidden);
});
find("footer").append(keyToLights());
refresh();
