// The still boards below the search: the solutions or the conflict, and what each level of propagation leaves.
"use strict";

/** Adds a captioned board that shows these candidates, with some cells shaded. */
function addFigure(section, title, notes, candidates, isShaded) {
  const figure = addHtml(document.querySelector(`${section} .gallery`), "figure");
  const board = new Board(figure, title, section === "#levels");
  figure.style.setProperty("--least", board.leastWidth);
  board.show((cell) => ({
    shade: isShaded(cell) ? "lit" : "",
    ...(candidates[cell].length === 1
      ? { digit: candidates[cell][0], style: isGiven(cell) ? "given" : "deduced" }
      : { candidates: candidates[cell] }),
    current: section === "#diagnosis" && isShaded(cell),
  }));
  const caption = addHtml(figure, "figcaption");
  addHtml(caption, "h3", title);
  notes.forEach((note) => addHtml(caption, "p", note));
}

function showDiagnosis({ diagnosis, solutions, board, cellsOfConflict }) {
  const marked = new Set(diagnosis.cells.map((name) => cellByName.get(name)));
  const isMarked = (cell) => marked.has(cell);
  document.querySelector("#diagnosis p").textContent = diagnosis.text;
  solutions.forEach((solution, i) =>
    addFigure("#diagnosis", solutions.length === 1 ? "The solution" : `Solution ${i + 1}`, [], solution, isMarked));
  if (diagnosis.kind === "none" && marked.size + cellsOfConflict.length > 0) {
    const alone = board.candidates.map((digits, cell) => (isMarked(cell) ? digits : []));
    addFigure("#diagnosis", "What is in conflict", [], alone, (cell) => isMarked(cell) || cellsOfConflict.includes(cell));
  }
}

function showLevels(levels) {
  const weakest = levels[0].candidates;
  for (const { name, description, candidates } of levels) {
    if (candidates.length === 0) {
      addFigure("#levels", name, ["Finds a contradiction", description], allCells.map(() => []), () => false);
      continue;
    }
    const open = candidates.filter((digits) => digits.length > 1);
    const result = open.length === 0 ? "Solved" : `${open.flat().length} candidates in ${open.length} open cells`;
    addFigure("#levels", name, [result, description], candidates, (cell) => candidates[cell].length < weakest[cell].length);
  }
}

showDiagnosis(pageData);
showLevels(pageData.levels);
