// Draws the report's two plots from pageData, which is a Plots record. Times are in microseconds.
"use strict";

// Okabe and Ito's palette. Dashes and markers tell the lines apart in grey too.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const DASHES = [[], [8, 4], [2, 3], [10, 3, 2, 3]];

function duration(micros) {
  const [size, unit] = micros >= 1e6 ? [1e6, "s"] : micros >= 1e3 ? [1e3, "ms"] : [1, "us"];
  return `${Number((micros / size).toPrecision(3))} ${unit}`;
}

/** A logarithmic axis that covers the times with whole powers of ten. */
function timeAxis(title, times) {
  const exponents = times.filter((time) => time > 0).map(Math.log10);
  const low = exponents.length ? Math.floor(Math.min(...exponents)) : 0;
  const high = Math.max(low + 1, Math.ceil(Math.max(...exponents)));
  return {
    type: "logarithmic",
    min: 10 ** low,
    max: 10 ** high,
    title: { display: true, text: title },
    afterBuildTicks: (axis) => {
      axis.ticks = Array.from({ length: high - low + 1 }, (_, step) => ({ value: 10 ** (low + step) }));
    },
    ticks: { callback: duration },
  };
}

function drawCactus() {
  const datasets = pageData.cactus.map((points, engine) => ({
    label: pageData.engines[engine],
    data: points.map(([answered, micros]) => ({ x: answered, y: micros })),
    showLine: true,
    borderColor: COLOURS[engine % COLOURS.length],
    backgroundColor: "transparent",
    borderDash: DASHES[engine % DASHES.length],
    borderWidth: 2,
    pointRadius: points.length < 20 ? 3 : 0,
    pointHitRadius: 6,
  }));
  new Chart("cactus", {
    type: "scatter",
    data: { datasets },
    options: {
      scales: {
        x: { min: 0, title: { display: true, text: "puzzles answered" }, ticks: { precision: 0 } },
        y: timeAxis("time allowed per puzzle", datasets.flatMap((line) => line.data.map((point) => point.y))),
      },
      plugins: {
        legend: { labels: { boxHeight: 0 } },
        tooltip: { callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${raw.x} within ${duration(raw.y)}` } },
      },
    },
  });
}

function drawScatter(across, up) {
  const points = pageData.scatter
    .filter(({ micros }) => micros[across] !== null && micros[up] !== null)
    .map(({ label, micros }) => ({
      label,
      x: Math.abs(micros[across]),
      y: Math.abs(micros[up]),
      late: micros[across] < 0 || micros[up] < 0,
    }));
  const times = points.flatMap(({ x, y }) => [x, y]);
  const x = timeAxis(pageData.engines[across], times);
  const y = timeAxis(pageData.engines[up], times);
  const equal = [x.min, x.max].map((time) => ({ x: time, y: time }));
  const datasets = [
    { label: "puzzle", data: points.filter((point) => !point.late), backgroundColor: `${COLOURS[0]}80`, borderWidth: 0 },
    { label: "time-out", data: points.filter((point) => point.late), pointStyle: "crossRot", pointRadius: 5, borderColor: COLOURS[1], borderWidth: 2, clip: false },
    { label: "equal time", data: equal, showLine: true, pointStyle: "line", pointRadius: 0, pointHitRadius: 0, borderColor: "#556070", borderWidth: 1 },
  ].filter(({ data }) => data.length > 0);
  Chart.getChart("scatter")?.destroy();
  new Chart("scatter", {
    type: "scatter",
    data: { datasets },
    options: {
      scales: { x, y },
      plugins: {
        legend: { labels: { usePointStyle: true } },
        tooltip: { callbacks: { label: ({ raw }) => `${raw.label}: ${duration(raw.x)}, ${duration(raw.y)}` } },
      },
    },
  });
  const thinned = pageData.scatter.length < pageData.puzzles;
  document.getElementById("scatter-note").textContent =
    `Below the line, ${pageData.engines[up]} took less time.` +
    (thinned ? ` Shown: the slowest puzzles and a random sample, ${points.length} of ${pageData.puzzles}.` : "");
}

function offerEngines() {
  const pickers = ["across", "up"].map((id) => document.getElementById(id));
  const redraw = () => drawScatter(...pickers.map((picker) => picker.selectedIndex));
  pickers.forEach((picker, position) => {
    picker.append(...pageData.engines.map((name) => new Option(name)));
    picker.selectedIndex = Math.min(position, pageData.engines.length - 1);
    picker.addEventListener("change", redraw);
  });
  redraw();
}

if (pageData.engines.length === 0) {
  document.querySelector(".plots").remove();
} else {
  Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, color: "#1c2330" });
  drawCactus();
  offerEngines();
}
