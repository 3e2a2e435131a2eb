// The row of lights under the editor. Each opens the review at its verdict.

import { find } from "../common/dom.js";
import { keyToLights, Lights } from "../common/lights.js";
import { Review } from "../common/review.js";
import { show } from "./dialog.js";
import { explain } from "./judging.js";
import { log } from "./log.js";
import { request } from "./requests.js";

const strip = find("#lights");
const row = new Lights(strip, openReview).withArrowKeys();
let shown;
let lights = [];
let review;

function openReview(index) {
  const exercise = shown;
  const askPython = (name, values) =>
    request(exercise, name, values, { doing: "" }).catch((error) => {
      throw new Error(explain(error));
    });
  review = new Review({
    files: (index) => askPython("reviewed_files", { index }),
    rows: (index, name) => askPython("reviewed_rows", { index, name }),
  });
  show("History", review.element, keyToLights());
  review.show(lights);
  review.go(index);
  review.focus();
}

find("dialog").addEventListener("keydown", (event) => {
  if (review?.element.isConnected) review.press(event);
});

log.addEventListener("lines", async ({ detail: { exercise, isEmpty } }) => {
  if (exercise !== shown) row.show([]);
  shown = exercise;
  if (isEmpty) return;
  // If Python cannot answer, the verdict says why.
  const answer = await request(exercise, "lights", {}, { doing: "" }).catch(() => null);
  if (!answer || exercise !== shown) return;
  lights = answer;
  row.show(lights);
  strip.scrollLeft = strip.scrollWidth;
});
