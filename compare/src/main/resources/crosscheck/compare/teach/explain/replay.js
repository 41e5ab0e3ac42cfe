// Rebuilds the state after any step by applying the recorded steps in order. It deduces nothing.
"use strict";

const { steps } = pageData;

/** The candidates that a step takes away. A digit that is ruled out goes for no rule of the puzzle. */
const removalsOf = (step) =>
  step.kind === "rule-out" ? [{ cell: step.cell, digits: [step.digit], rule: "the failed guess" }] : (step.removals ?? []);

class Replay {
  constructor() {
    this.rewind();
  }

  rewind() {
    this.applied = 0;
    this.candidates = [...pageData.board.candidates];
    this.placed = allCells.map(() => 0);
    // Each change of candidates as [cell, those before], and each open placement with the trail's length before it.
    this.trail = [];
    this.placements = [];
    this.counters = { placements: 0, deadEnds: 0, erasures: 0, removals: 0 };
  }

  /** Moves to just after the step with this index. */
  seek(index) {
    if (index + 1 < this.applied) this.rewind();
    while (this.applied <= index) this.apply(steps[this.applied++]);
  }

  apply(step) {
    const cell = cellByName.get(step.cell);
    switch (step.kind) {
      case "place":
        this.counters.placements++;
        this.placements.push({ cell, changes: this.trail.length });
        this.placed[cell] = step.digit;
        this.narrow(cell, [step.digit]);
        break;
      case "remove":
      case "rule-out":
        removalsOf(step).forEach((removal) => this.remove(cellByName.get(removal.cell), removal.digits));
        break;
      case "dead-end":
        this.counters.deadEnds++;
        break;
      case "erase":
        this.counters.erasures++;
        this.undoPlacement();
        break;
      case "restart":
        while (this.placements.length > 0) this.undoPlacement();
        break;
    }
  }

  remove(cell, digits) {
    this.counters.removals += digits.length;
    this.narrow(cell, this.candidates[cell].filter((digit) => !digits.includes(digit)));
  }

  narrow(cell, digits) {
    this.trail.push([cell, this.candidates[cell]]);
    this.candidates[cell] = digits;
  }

  undoPlacement() {
    const { cell, changes } = this.placements.pop();
    this.placed[cell] = 0;
    for (const [changed, before] of this.trail.splice(changes).reverse()) this.candidates[changed] = before;
  }
}
