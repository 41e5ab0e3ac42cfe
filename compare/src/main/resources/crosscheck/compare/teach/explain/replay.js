// Rebuilds the state after any step by applying the recorded steps in order. It deduces nothing.
"use strict";

const { steps } = pageData;

/** The candidates that a step takes away. A digit that is ruled out goes for no rule of the puzzle. */
const removalsOf = (step) =>
  step.kind === "rule-out" ? [{ cell: step.cell, digits: [step.digit], rule: "the failed guess" }] : (step.removals ?? []);

const isGuess = (step) => step.kind === "place" || step.kind === "assume";

class Replay {
  constructor() {
    this.rewind();
  }

  rewind() {
    this.applied = 0;
    this.candidates = [...pageData.board.candidates];
    this.placed = allCells.map(() => 0);
    // Each change of candidates, and each open guess with the trail's length before it.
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
      case "assume":
      case "place":
        this.counters.placements++;
        this.placements.push({ cell, changes: this.trail.length });
        if (cell !== undefined) {
          this.placed[cell] = step.digit;
          this.remove(cell, allDigits.filter((digit) => digit !== step.digit));
        }
        break;
      case "remove":
      case "rule-out":
        for (const removal of removalsOf(step)) {
          this.counters.removals += removal.digits.length;
          this.remove(cellByName.get(removal.cell), removal.digits);
        }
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
    const before = this.candidates[cell];
    this.trail.push({ cell, before, lost: before.filter((digit) => digits.includes(digit)), step: this.applied - 1 });
    this.candidates[cell] = before.filter((digit) => !digits.includes(digit));
  }

  undoPlacement() {
    const { cell, changes } = this.placements.pop();
    if (cell !== undefined) this.placed[cell] = 0;
    for (const change of this.trail.splice(changes).reverse()) this.candidates[change.cell] = change.before;
  }
}
