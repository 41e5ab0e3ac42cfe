// The search tree, on a canvas so that thousands of nodes stay smooth. A node is a placement, or a digit ruled out.
"use strict";

const COLUMN = 78;
const LEVEL = 38;

/** Lays out the nodes, each first child straight below its parent, and notes the node that each step belongs to. */
function growTree() {
  const root = { step: 0, label: "givens", column: 0, level: 0 };
  const nodes = [root];
  const nodeOfStep = [];
  const open = [];
  let node = root;
  let columns = 1;
  steps.forEach((step, index) => {
    if (step.kind === "place" || step.kind === "rule-out") {
      const parent = node;
      const label = `${step.cell}${step.kind === "place" ? "=" : "≠"}${symbols[step.digit]}`;
      node = { parent, label, step: index, column: parent.hasChild ? columns++ : parent.column, level: parent.level + 1 };
      parent.hasChild = true;
      nodes.push(node);
      if (step.kind === "place") open.push(node);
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

class Tree {
  constructor(goTo) {
    Object.assign(this, growTree());
    this.canvas = document.querySelector("#tree canvas");
    this.whole = document.getElementById("whole");
    this.index = 0;
    this.whole.addEventListener("change", () => this.show(this.index));
    new ResizeObserver(() => this.show(this.index)).observe(this.canvas);
    this.canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const distance = (node) => Math.hypot(this.x(node) - offsetX, this.y(node) - offsetY);
      goTo(this.nodes.reduce((best, node) => (distance(node) < distance(best) ? node : best)).step);
    });
  }

  /** Sets the maps from a node to the canvas: the whole tree squeezed in, or full size around the current node. */
  frame(current, width, height) {
    const axis = (room, count, spacing, focus) => {
      if (this.whole.checked) return (at) => 16 + (at + 0.5) * Math.min(spacing, (room - 32) / count);
      const shift = Math.max(0, Math.min((focus + 0.5) * spacing - 0.6 * room, count * spacing - room + 28));
      return (at) => 6 + (at + 0.5) * spacing - shift;
    };
    const x = axis(width, this.columns, COLUMN, current.column);
    const y = axis(height, this.levels, LEVEL, current.level);
    this.x = (node) => x(node.column);
    this.y = (node) => y(node.level);
  }

  show(index) {
    this.index = index;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const pen = this.canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    const current = this.nodeOfStep[index];
    this.frame(current, width, height);
    const path = new Set();
    for (let node = current; node; node = node.parent) path.add(node);

    // The nodes to come are faint, so that the shape of the whole search shows from the start.
    this.drawEdges(pen, this.nodes.filter((node) => node.step > index), "#dde2e8", 1);
    this.drawEdges(pen, this.nodes.filter((node) => node.step <= index), "#7b8794", 1);
    this.drawEdges(pen, path, "#1558c0", 3);
    Object.assign(pen, { font: "13px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    for (const node of this.nodes) {
      const [x, y] = [this.x(node), this.y(node)];
      if (x < -COLUMN || x > width + COLUMN || y < -LEVEL || y > height + LEVEL) continue;
      if (!this.whole.checked || node === current) drawLabel(pen, node, x, y, node.step > index, path.has(node), node === current);
      if (node.end && node.end.step <= index) drawEnd(pen, node.end.solved, x, y, this.whole.checked && node !== current);
    }
  }

  drawEdges(pen, nodes, strokeStyle, lineWidth) {
    Object.assign(pen, { strokeStyle, lineWidth }).beginPath();
    for (const node of nodes) {
      if (!node.parent) continue;
      const elbow = (this.y(node.parent) + this.y(node)) / 2;
      pen.moveTo(this.x(node.parent), this.y(node.parent));
      pen.lineTo(this.x(node.parent), elbow);
      pen.lineTo(this.x(node), elbow);
      pen.lineTo(this.x(node), this.y(node));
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
