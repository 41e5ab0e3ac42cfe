// The search tree, on a canvas so that thousands of nodes stay smooth. A node is a placement, or a digit ruled out.
"use strict";

const COLUMN = 78;
const LEVEL = 38;
// Among more nodes than this, crosses would hide the edges.
const MOST_CROSSED = 600;

/** Lays out the nodes, each first child straight below its parent, and notes the node that each step belongs to. */
function growTree() {
  const root = { step: 0, label: "givens", column: 0, level: 0 };
  const nodes = [root];
  const nodeOfStep = [];
  const open = [];
  let node = root;
  let columns = 1;
  steps.forEach((step, index) => {
    if (isGuess(step) || step.kind === "rule-out") {
      const parent = node;
      const label = step.kind === "assume" ? step.rules[0] : `${step.cell}${step.kind === "place" ? "=" : "≠"}${symbols[step.digit]}`;
      node = { parent, label, step: index, column: parent.hasChild ? columns++ : parent.column, level: parent.level + 1 };
      parent.hasChild = true;
      nodes.push(node);
      if (isGuess(step)) open.push(node);
    } else if (step.kind === "erase") {
      node = open.pop().parent;
    } else if (step.kind === "restart") {
      node = open.splice(0)[0].parent;
    } else if ((step.kind === "dead-end" || step.kind === "solved") && !node.hasChild) {
      node.end ??= { step: index, solved: step.kind === "solved" };
    }
    nodeOfStep.push(node);
  });
  return { nodes, nodeOfStep, columns, levels: nodes.reduce((most, { level }) => Math.max(most, level), 0) + 1 };
}

/** One view of the tree: all of it squeezed in, or full size around the current node. */
class TreeView {
  constructor(tree, canvas, goTo) {
    Object.assign(this, { tree, canvas, isWhole: canvas.id === "whole", index: 0 });
    new ResizeObserver(() => this.show(this.index)).observe(canvas);
    canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const distance = (node) => Math.hypot(this.x(node) - offsetX / this.zoom, this.y(node) - offsetY / this.zoom);
      goTo(tree.nodes.reduce((best, node) => (distance(node) < distance(best) ? node : best)).step);
    });
  }

  /** Clears the canvas, sets the maps from a node to its place there, and returns a pen. It zooms with the text. */
  frame(current) {
    const { canvas } = this;
    this.zoom = Number.parseFloat(getComputedStyle(canvas).fontSize) / 16;
    Object.assign(canvas, { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio });
    const [width, height] = [canvas.clientWidth / this.zoom, canvas.clientHeight / this.zoom];
    const axis = (room, count, spacing, focus) => {
      if (this.isWhole) return (at) => 10 + (at + 0.5) * Math.min(spacing, (room - 20) / count);
      const shift = Math.max(0, Math.min((focus + 0.5) * spacing - 0.65 * room, count * spacing - room + 20));
      return (at) => 4 + (at + 0.5) * spacing - shift;
    };
    const x = axis(width, this.tree.columns, COLUMN, current.column);
    const y = axis(height, this.tree.levels, LEVEL, current.level);
    this.x = (node) => x(node.column);
    this.y = (node) => y(node.level);
    // A node may show if the box between it and its parent meets the canvas.
    this.mayShow = (node) =>
      this.x(node) > -COLUMN && this.x(node.parent ?? node) < width + COLUMN &&
      this.y(node) > -LEVEL && this.y(node) < height + LEVEL;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio * this.zoom, devicePixelRatio * this.zoom);
    return Object.assign(pen, { font: "13px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  }

  show(index) {
    this.index = index;
    const current = this.tree.nodeOfStep[index];
    const pen = this.frame(current);
    const nodes = this.tree.nodes.filter(this.mayShow);
    const path = new Set();
    for (let node = current; node; node = node.parent) path.add(node);

    // The nodes to come are faint, so that the shape of the whole search shows from the start.
    this.drawEdges(pen, nodes.filter((node) => node.step > index), "#dde2e8", 1);
    this.drawEdges(pen, nodes.filter((node) => node.step <= index), "#7b8794", 1);
    const ends = nodes.filter(({ end }) => end?.step <= index && (end.solved || nodes.length < MOST_CROSSED));
    ends.forEach((node) => drawEnd(pen, node.end.solved, this.x(node), this.y(node), this.isWhole));
    this.drawEdges(pen, path, "#1558c0", 3);
    if (this.isWhole) {
      pen.beginPath();
      pen.arc(this.x(current), this.y(current), 8, 0, 2 * Math.PI);
      pen.stroke();
    } else {
      nodes.forEach((node) => drawLabel(pen, node, this.x(node), this.y(node), node.step > index, path.has(node), node === current));
    }
  }

  drawEdges(pen, nodes, strokeStyle, lineWidth) {
    Object.assign(pen, { strokeStyle, lineWidth }).beginPath();
    const drawn = new Set();
    for (const node of nodes) {
      if (!node.parent) continue;
      const [left, top, right, bottom] = [this.x(node.parent), this.y(node.parent), this.x(node), this.y(node)].map(Math.round);
      // In a large tree, thousands of edges fall on the same pixels.
      const key = `${left} ${top} ${right}`;
      if (drawn.has(key)) continue;
      drawn.add(key);
      pen.moveTo(left, top);
      pen.lineTo(left, (top + bottom) / 2);
      pen.lineTo(right, (top + bottom) / 2);
      pen.lineTo(right, bottom);
    }
    pen.stroke();
  }
}

function drawLabel(pen, node, x, y, toCome, onPath, isCurrent) {
  pen.fillStyle = isCurrent ? "#1558c0" : "white";
  pen.strokeStyle = toCome ? "#dde2e8" : onPath ? "#1558c0" : "#7b8794";
  pen.lineWidth = onPath ? 2 : 1;
  pen.beginPath();
  pen.roundRect(x - 35, y - 11, 70, 22, 11);
  pen.fill();
  pen.stroke();
  pen.fillStyle = isCurrent ? "white" : toCome ? "#aab3bd" : "#1b2430";
  pen.fillText(node.label, x, y + 1, 62);
}

/** A tick for the solution or a cross for a dead end, below the label if there is one. */
function drawEnd(pen, solved, x, y, small) {
  const [size, middle] = small ? [solved ? 6 : 2.5, y] : [5, y + 20];
  const strokes = solved ? [[-1.2, 0, -0.3, 1], [-0.3, 1, 1.3, -1]] : [[-1, -1, 1, 1], [1, -1, -1, 1]];
  Object.assign(pen, { strokeStyle: solved ? "#0b7a45" : "#c4221c", lineWidth: size / 2, lineCap: "round" }).beginPath();
  for (const [x1, y1, x2, y2] of strokes) {
    pen.moveTo(x + size * x1, middle + size * y1);
    pen.lineTo(x + size * x2, middle + size * y2);
  }
  pen.stroke();
}
