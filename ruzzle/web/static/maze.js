// The maze lesson. Each part is a module in maze/; this one chooses the maze and the part.

import { PaintLesson } from "./maze/paint.js";
import { PredictLesson } from "./maze/predict.js";
import { WalkLesson } from "./maze/walk.js";
import { WatchLesson, withChalk, withoutChalk } from "./maze/watch.js";
import { find } from "./common/dom.js";
import { Form, remember } from "./common/form.js";

const form = new Form(find("#mazes"), useMaze);
const links = [...find("#lessons").children];
const watching = [
  new WatchLesson(find("#watch-lesson"), withChalk),
  new WatchLesson(find("#bounce-lesson"), withoutChalk),
];
const lessons = [
  new WalkLesson(find("#walk-lesson"), form),
  new PredictLesson(find("#predict-lesson")),
  ...watching,
];
let maze = null;

async function loadMaze() {
  const text = form.values.maze;
  const answer = await form.send("maze/robot");
  if (!answer) return false;
  maze = { ...answer, text };
  for (const lesson of lessons) lesson.begin(maze);
  showLesson();
  return true;
}

async function useMaze() {
  if (!(await loadMaze())) return;
  remember({ maze: maze.text });
  find("#lessons").scrollIntoView({ block: "nearest" });
}

function showLesson() {
  const chosen = links.find((link) => link.hash === location.hash) ?? links[0];
  const painting = chosen.hash === "#paint";
  for (const link of links) {
    link.ariaCurrent = link === chosen ? "step" : null;
    find(`${link.hash}-lesson`).hidden = link !== chosen || !(maze || painting);
  }
  form.node.hidden = painting;
  for (const lesson of watching) lesson.player.pause();
}

find("#new-maze").addEventListener("click", async () => {
  const answer = await form.send("maze/new");
  if (!answer) return;
  form.fields.maze.value = answer.text;
  useMaze();
});
addEventListener("hashchange", showLesson);

new PaintLesson(find("#paint-lesson")).begin();
form.recall();
showLesson();
loadMaze();
