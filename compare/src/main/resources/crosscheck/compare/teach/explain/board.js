// Draws a board as SVG. A cell is 100 units wide.
"use strict";

const { side, symbols } = pageData.board;
const allCells = [...Array(side * side).keys()];
const allDigits = Array.from({ length: side }, (_, i) => i + 1);
const rowOf = (cell) => Math.floor(cell / side);
const columnOf = (cell) => cell % side;
const isGiven = (cell) => pageData.board.candidates[cell].length === 1;
const cellByName = new Map(allCells.map((cell) => [`r${rowOf(cell) + 1}c${columnOf(cell) + 1}`, cell]));

/** Appends an HTML element. The text is never read as markup. */
function addHtml(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

function addSvg(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.textContent = text;
  return parent.appendChild(element);
}

class Board {
  constructor(parent, label) {
    const { margin } = pageData.board;
    const axes = 4 * side;
    const size = 100 * side + 2 * margin + axes + 6;
    const viewBox = `${-margin - axes} ${-margin - axes} ${size} ${size}`;
    this.svg = addSvg(parent, "svg", { class: "board", viewBox, role: "img", "aria-label": label });
    const at = (cell) => `translate(${100 * columnOf(cell)} ${100 * rowOf(cell)})`;
    // The clues lie between the cells' shades and their digits.
    this.grounds = allCells.map((cell) => addSvg(this.svg, "g", { transform: at(cell) }));
    this.grounds.forEach((ground) => addSvg(ground, "rect", { class: "ground", width: 100, height: 100 }));
    addSvg(this.svg, "use", { href: "#layout" });
    this.groups = allCells.map((cell) => addSvg(this.svg, "g", { transform: at(cell), "data-cell": cell }));
    this.shown = [];
    for (const line of allDigits) {
      const style = { class: "axis", "font-size": 0.62 * axes };
      addSvg(this.svg, "text", { ...style, x: 100 * line - 50, y: -margin - axes / 2 }, line);
      addSvg(this.svg, "text", { ...style, x: -margin - axes / 2, y: 100 * line - 50 }, line);
    }
  }

  /**
   * Shows what lookOf(cell) returns, and redraws only the cells that change. A look may have a large `digit` in a
   * `style`, small `candidates`, small `gone` ones that are struck out, a `shade`, and the flags `current` and `dead`.
   */
  show(lookOf) {
    for (const cell of allCells) {
      const look = lookOf(cell);
      const key = JSON.stringify(look);
      if (key !== this.shown[cell]) {
        this.shown[cell] = key;
        this.grounds[cell].setAttribute("class", `${look.style ?? ""} ${look.shade ?? ""}`);
        drawCell(this.groups[cell], look);
      }
    }
  }
}

function drawCell(group, { digit, style = "", candidates = [], gone = [], current, dead }) {
  group.replaceChildren();
  group.setAttribute("class", style);
  addSvg(group, "rect", { fill: "transparent", width: 100, height: 100 }); // It catches clicks.
  if (style === "guess") addSvg(group, "circle", { cx: 50, cy: 50, r: 37 });
  if (digit) addSvg(group, "text", { class: "digit", x: 50, y: 52, "font-size": symbols[side].length > 1 ? 46 : 60 }, symbols[digit]);
  if (style === "erased") addSvg(group, "path", { class: "strike", d: "M26 76L74 26", "stroke-width": 5 });
  candidates.forEach((candidate) => drawCandidate(group, candidate, gone.length > 0 && candidates.length === 1 ? "left" : ""));
  gone.forEach((candidate) => drawCandidate(group, candidate, "gone"));
  if (dead) addSvg(group, "path", { class: "cross", d: "M24 24L76 76M76 24L24 76" });
  if (current) addSvg(group, "rect", { class: "current", x: 5, y: 5, width: 90, height: 90 });
}

/** Each digit has its own spot in a cell, below the sum if there are cages. */
function drawCandidate(group, digit, style) {
  const across = Math.ceil(Math.sqrt(side));
  const down = Math.ceil(side / across);
  const [left, top, width, height] = pageData.board.hasCornerTexts ? [12, 24, 76, 68] : [6, 6, 88, 88];
  const x = left + (((digit - 1) % across) + 0.5) * (width / across);
  const y = top + (Math.floor((digit - 1) / across) + 0.5) * (height / down);
  const size = (height / across) * (symbols[side].length > 1 ? 0.75 : 0.95);
  addSvg(group, "text", { class: `candidate ${style}`, x, y, "font-size": size }, symbols[digit]);
  if (style === "gone") {
    const d = `M${x - 0.4 * size} ${y + 0.35 * size}l${0.8 * size} ${-0.7 * size}`;
    addSvg(group, "path", { class: "strike", d, "stroke-width": size / 12 });
  }
}
