// The panel beside the board: the reference's three tables, or the rule behind each removal.
"use strict";

const houses = { rows: rowOf, columns: columnOf, regions: (cell) => pageData.board.regions[cell] };

class Tables {
  constructor() {
    this.tables = Object.entries(houses).map(([id, houseOf]) => {
      const rows = allDigits.map((house) => {
        const row = document.getElementById(id).insertRow();
        addHtml(row, "th", house).scope = "row";
        allDigits.forEach(() => addHtml(row, "td"));
        return row;
      });
      return { rows, houseOf };
    });
    document.getElementById("tables").style.setProperty("--side", side);
  }

  show(replay, step) {
    const current = cellByName.get(step.cell);
    for (const { rows, houseOf } of this.tables) {
      const marks = rows.map(() => []);
      for (const cell of allCells.filter((cell) => isGiven(cell) || replay.placed[cell])) {
        marks[houseOf(cell)][replay.candidates[cell][0]] = isGiven(cell) ? "given" : "guess";
      }
      if (step.kind === "place") marks[houseOf(current)][step.digit] = "guess changed";
      if (step.kind === "erase") marks[houseOf(current)][step.digit] = "gone changed";
      rows.forEach((row, house) => {
        row.className = current !== undefined && houseOf(current) === house ? "lit" : "";
        for (const digit of allDigits) {
          const className = marks[house][digit] ?? "";
          if (className !== row.cells[digit].className) Object.assign(row.cells[digit], { className, textContent: className && symbols[digit] });
        }
      });
    }
  }
}

class Reasons {
  show(replay, step) {
    const list = document.getElementById("reasons");
    list.replaceChildren();
    const removals = removalsOf(step);
    for (const rule of new Set(removals.map((removal) => removal.rule))) {
      const item = addHtml(list, "li");
      addHtml(item, "strong", rule);
      for (const removal of removals.filter((removal) => removal.rule === rule)) {
        addHtml(addHtml(item, "span", `${removal.cell} `), "s", removal.digits.map((digit) => symbols[digit]).join(" "));
      }
    }
  }
}
