// Shows one step everywhere at once, and connects the buttons, the slider, the keys and the clicks.
"use strict";

const byId = (id) => document.getElementById(id);
const replay = new Replay();
const board = new Board(byId("board"), "The board at this step");
const panel = pageData.showsTables ? new Tables() : new Reasons();
const tree = growTree();
const treeViews = [byId("near"), byId("whole")].map((canvas) => new TreeView(tree, canvas, stopAt));
let index = 0;
let animation = null;

/** How each cell looks at this step. */
function looks(step, index) {
  const current = cellByName.get(step.cell);
  const lit = new Set(pageData.board.rulesOfStep[index].flatMap((rule) => pageData.board.cellsOfRule[rule]));
  const gone = allCells.map(() => []);
  removalsOf(step).forEach((removal) => gone[cellByName.get(removal.cell)].push(...removal.digits));
  const failed = step.kind === "dead-end";
  return (cell) => ({
    ...contents(cell, gone[cell], step.kind === "erase" && cell === current ? step.digit : 0),
    shade: failed && (cell === current || lit.has(cell)) ? "failed" : lit.has(cell) ? "lit" : "",
    current: cell === current,
    dead: failed && (cell === current || (lit.has(cell) && replay.candidates[cell].length !== 1)),
  });
}

function contents(cell, gone, erased) {
  const candidates = replay.candidates[cell];
  if (erased) return { digit: erased, style: "erased" };
  if (isGiven(cell)) return { digit: pageData.board.candidates[cell][0], style: "given" };
  if (replay.placed[cell]) return { digit: replay.placed[cell], style: "guess" };
  if (pageData.showsTables) return candidates.length < side ? { candidates } : {};
  if (pageData.deduces && candidates.length === 1 && gone.length === 0) return { digit: candidates[0], style: "deduced" };
  return { candidates, gone };
}

function show(wanted) {
  index = Math.max(0, Math.min(steps.length - 1, wanted));
  const step = steps[index];
  replay.seek(index);
  board.show(looks(step, index));
  panel.show(replay, step);
  treeViews.forEach((view) => view.show(index));
  Object.assign(byId("sentence"), { textContent: step.text, className: step.kind });
  byId("slider").value = index + 1;
  byId("position").textContent = `Step ${(index + 1).toLocaleString("en")} of ${steps.length.toLocaleString("en")}`;
  for (const counter of document.querySelectorAll("#counters dd")) {
    counter.textContent = { ...replay.counters, depth: replay.placements.length }[counter.id].toLocaleString("en");
  }
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  byId("play").textContent = "Play";
}

function stopAt(wanted) {
  pause();
  show(wanted);
}

function togglePlay() {
  if (animation !== null) return pause();
  if (index === steps.length - 1) show(0);
  byId("play").textContent = "Pause";
  let shownAt = performance.now();
  const tick = () => {
    const due = Math.floor(((performance.now() - shownAt) / 1000) * byId("speed").value);
    if (due > 0) {
      shownAt = performance.now();
      show(index + due);
    }
    animation = requestAnimationFrame(tick);
    if (index === steps.length - 1) pause();
  };
  tick();
}

/** Goes to the nearest step, in this direction and around the end, that passes the test. */
function jump(direction, test) {
  for (let distance = 1; distance <= steps.length; distance++) {
    const at = (index + direction * distance + steps.length) % steps.length;
    if (test(steps[at])) return stopAt(at);
  }
}

const actions = {
  first: () => stopAt(0),
  back: () => stopAt(index - 1),
  play: togglePlay,
  next: () => stopAt(index + 1),
  last: () => stopAt(steps.length - 1),
};
const toKind = (kind) => (event) => jump(event.shiftKey ? -1 : 1, (step) => step.kind === kind);
const keys = {
  home: actions.first,
  arrowleft: actions.back,
  " ": actions.play,
  arrowright: actions.next,
  end: actions.last,
  d: toKind("dead-end"),
  g: toKind("place"),
};

Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
byId("slider").addEventListener("input", (event) => stopAt(event.target.value - 1));
board.svg.addEventListener("click", (event) => {
  const clicked = Number(event.target.closest("[data-cell]")?.dataset.cell);
  jump(1, (step) => [step, ...(step.removals ?? [])].some(({ cell }) => cellByName.get(cell) === clicked));
});
document.addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  // A focused control keeps the keys that work it.
  const taken = event.target.matches(event.key === " " ? "button, select" : "select");
  if (action && !taken && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    action(event);
  }
});

// An address that ends in #12 opens at step 12.
show((Number.parseInt(location.hash.slice(1)) || 1) - 1);
