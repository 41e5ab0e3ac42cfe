// Why the chosen cell has lost each candidate, up to this step.
"use strict";

/** An engine with tables removes nothing. A digit is closed to a cell while one of the cell's houses has it. */
function lossesToTables(replay, cell) {
  const filled = allCells.filter((other) => other !== cell && (isGiven(other) || replay.placed[other]));
  return allDigits.flatMap((digit) =>
    Object.entries(houses).flatMap(([id, houseOf]) =>
      filled
        .filter((other) => replay.candidates[other][0] === digit && houseOf(other) === houseOf(cell))
        .map((other) => ({ lost: [digit], why: `${byId(id).dataset.house} ${houseOf(cell) + 1} has it in ${nameOf(other)}.` })),
    ).slice(0, 1));
}

function showLosses(replay, cell, goTo) {
  const list = byId("losses");
  list.replaceChildren();
  if (cell === undefined) return;
  const start = pageData.board.candidates[cell];
  const losses = [
    { lost: allDigits.filter((digit) => !start.includes(digit)), why: isGiven(cell) ? "It is a given." : "Its pencilmarks leave that out." },
    ...(pageData.showsTables
      ? lossesToTables(replay, cell).filter(() => !isGiven(cell))
      : replay.trail.filter((change) => change.cell === cell).map((change) => ({ ...change, why: steps[change.step].text }))),
  ].filter(({ lost }) => lost.length > 0);
  for (const { lost, why, step } of losses) {
    const item = addHtml(list, "li");
    addHtml(item, "s", lost.map((digit) => symbols[digit]).join(" "));
    item.append(` ${why} `);
    if (step !== undefined) addHtml(item, "button", `Step ${step + 1}`).addEventListener("click", () => goTo(step));
  }
  if (losses.length === 0) addHtml(list, "li", "Nothing.");
}
