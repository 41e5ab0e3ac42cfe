// Makes a program of a JavaScript solver. Script.java describes the protocol.
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const [FILE, WAY] = process.argv.slice(1);
const SYMBOLS = [...".123456789ABCDEFGHIJKLMNOP"];
const NUMBERS = SYMBOLS.map((symbol, digit) => digit);
const SOLVING = /solve(?!d)|sudoku$|backtrack/i;
const NO_BROWSER = /^(document|window|alert|prompt|confirm|localStorage|requestAnimationFrame|jQuery|\$) is not defined/;
const source = fs.readFileSync(FILE, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
const say = (line) => fs.writeSync(4, line + "\n");

let loadError;

function parses(code) {
  try {
    return Boolean(vm.compileFunction(code));
  } catch (ignored) {
    return false;
  }
}

/** Blanks the top-level statements that define nothing and call the solver. One ends where the lines so far parse. */
function withoutDemonstrations(script) {
  const defines = /^(const|let|var)\b|^[\w$.]+\s*=|\b(function|class|prototype|exports)\b/;
  const demonstrates = (name) => SOLVING.test(name) && !/init|setup|build|make|create|prepare/i.test(name);
  let kept = "", statement = "";
  for (const lines of script.split(/^(?=[a-z_$])/im)) {
    statement += lines;
    if (parses(statement)) {
      const code = statement.replace(/\/\/.*|\/\*[^]*?\*\/|".*?"|'.*?'/g, "");
      const isDemonstration = !defines.test(code) && code.match(/(?<!new )\b[\w$]+(?=\s*\()/g)?.some(demonstrates);
      kept += isDemonstration ? ";" + statement.replace(/.+/g, "") : statement;
      statement = "";
    }
  }
  return parses(script) && parses(kept + statement) ? kept + statement : script;
}

/** Runs the file, and returns a way to evaluate code in its scope. A demonstration at its end may fail. */
function load() {
  const script = source.replace(/^export (default )?(?=function|class|const|let|var)|^export (default \w+|\{[^}\n]*\}).*/gm, "");
  const run = vm.compileFunction("expose((code) => eval(code));" + withoutDemonstrations(script), ["expose", "require", "module", "exports", "process"], {filename: FILE});
  const module = {exports: {}};
  let inScope;
  try {
    run((given) => (inScope = given), require("module").createRequire(FILE), module, module.exports, {...process, argv: [], exit() {}});
  } catch (thrown) {
    loadError = thrown;
  }
  return (code) => {
    try {
      return inScope(code);
    } catch (ignored) {
      return module.exports[code] ?? (module.exports.name === code ? module.exports : undefined);
    }
  };
}

const rows = (cells, side) => Array.from({length: side}, (row, index) => cells.slice(index * side, (index + 1) * side));

// A notation has a name, what stands for a blank and each digit, and a way to lay the cells out.
const NOTATIONS = [
  ["character[][]", SYMBOLS, rows],
  ["number[][]", NUMBERS, rows],
  ["number[][]; blanks as null", [null, ...NUMBERS.slice(1)], rows],
  ["number[][]; blanks as -1", [-1, ...NUMBERS.slice(1)], rows],
  ["number[][]; blanks as '.'", [".", ...NUMBERS.slice(1)], rows],
  ["character[][]; blanks as '-'", ["-", ...SYMBOLS.slice(1)], rows],
  ["string", SYMBOLS, (cells) => cells.join("")],
  ["string; blanks as '0'", ["0", ...SYMBOLS.slice(1)], (cells) => cells.join("")],
  ["string; blanks as '-'", ["-", ...SYMBOLS.slice(1)], (cells) => cells.join("")],
  ["number[]", NUMBERS, (cells) => cells],
];

/** The cells of anything that has a board's shape. */
function cellsOf(board, side) {
  const cells = typeof board === "string" ? [...board] : Array.isArray(board) ? board.flat() : [];
  return cells.length === side * side ? cells : undefined;
}

/** Each way has a function's name, the trust in it, its text, its notation, and a call that returns where to look. */
function ways(inScope) {
  const declared = [...source.matchAll(/(?:function|class|const|let|var)\s+(?=([\w$]+))/g)].map((match) => match[1]);
  const names = [...new Set(declared)].reverse().filter((name) => name !== "main");
  const isClass = (value) => /^class\b/.test(String(value)) || Object.values(value.prototype ?? {}).some((member) => typeof member === "function");
  const functions = names.filter((name) => typeof inScope(name) === "function").flatMap((name) => {
    const value = inScope(name);
    if (!isClass(value)) {
      return [{name, code: value}];
    }
    return Object.entries(Object.getOwnPropertyDescriptors(value.prototype))
      .filter(([method, member]) => method !== "constructor" && typeof member.value === "function")
      .map(([method, member]) => ({name: method, code: member.value, owner: value}));
  });
  const boards = names.filter((name) => Array.isArray(inScope(name)) && cellsOf(inScope(name), 9));
  const mentions = (each, name) => new RegExp(`\\b${name.replaceAll("$", "[$]")}\\b`).test(String(each.code));
  const hasTables = names.some((name) => typeof inScope(name) === "object" && !boards.includes(name) && functions.some((each) => mentions(each, name)));
  for (const each of functions) {
    const isHelper = functions.some((other) => other.name !== each.name && String(other.code).includes(each.name + "("));
    const isLeetCode = each.name === "solveSudoku" && /character\[]\[]|var solveSudoku = function/.test(source);
    each.trust = isLeetCode ? 2 : SOLVING.test(each.name) && !isHelper ? 1 : 0;
  }
  functions.sort((a, b) => b.trust - a.trust || SOLVING.test(b.name) - SOLVING.test(a.name));
  return functions.flatMap((each) => calls(each, boards, inScope).flatMap(([text, call]) => tries(each).map(([notation, prints]) => {
    const [kind, ...remarks] = notation[0].split("; ").concat(prints ? ["answer printed"] : []);
    const bare = text.endsWith("(BOARD)") && !prints && !hasTables ? 1 : 0;
    return {...each, bare, text: [text.replace("BOARD", kind), ...remarks].join("; "), notation, call, prints};
  })));
}

/** Each notation, and the likeliest again for a solver that only prints its answer. */
function tries({trust}) {
  return [...NOTATIONS.map((notation) => [notation, false]), ...NOTATIONS.slice(0, trust === 2 ? 0 : 2).map((notation) => [notation, true])];
}

function calls({name, code, owner, trust}, boards, inScope) {
  const zeros = (count) => Array(Math.max(0, count)).fill(0);
  const prefix = owner ? `new ${owner.name}().` : "";
  const withBoard = (board) => {
    const result = code.call(owner && new owner(), board, ...zeros(code.length - 1));
    return trust === 2 && typeof board[0][0] === "string" ? [board] : [result, board, result?.solution];
  };
  const withObject = (board) => {
    const solver = new owner(board);
    return [solver[name](...zeros(code.length)), board, ...Object.values(solver)];
  };
  const withGlobal = (variable) => (board) => {
    inScope(variable).splice(0, Infinity, ...board);
    return [code(...zeros(code.length)), inScope(variable)];
  };
  return [
    ...(code.length > 0 ? [[`${prefix}${name}(${["BOARD", ...zeros(code.length - 1)].join(", ")})`, withBoard]] : []),
    ...(owner?.length > 0 ? [[`new ${owner.name}(BOARD).${name}(${zeros(code.length).join(", ")})`, withObject]] : []),
    ...(owner || trust === 2 ? [] : boards).map((variable) => [`${variable} = BOARD, then ${name}(${zeros(code.length).join(", ")})`, withGlobal(variable)]),
  ];
}

function answer(line, {notation: [, values, layOut], call, prints}) {
  const side = Math.sqrt(line.length);
  const printed = [];
  if (prints) {
    const text = (value) => (Array.isArray(value?.[0]) ? value.join("\n") : String(value));
    console.log = console.table = (...given) => printed.push(given.map(text).join(" "));
  }
  let places;
  try {
    places = call(layOut([...line].map((symbol) => values[SYMBOLS.indexOf(symbol)]), side));
  } catch (thrown) {
    // A variable is missing because the file stopped before it.
    thrown = thrown?.name === "ReferenceError" && loadError ? loadError : thrown;
    const isSlip = ["TypeError", "RangeError", "ReferenceError"].includes(thrown?.name);
    const isFromOutside = thrown?.syscall || thrown?.code === "MODULE_NOT_FOUND" || NO_BROWSER.test(thrown?.message);
    const place = String(thrown?.stack).split(FILE + ":")[1];
    const where = place ? `${path.basename(FILE)}\t${parseInt(place)}` : "\t0";
    return `!${isFromOutside ? "UNSUPPORTED" : isSlip ? "THREW" : "REFUSED"}\t${where}\tit threw ${String(thrown).replace(/\s+/g, " ")}`;
  }
  if (prints) {
    return ">\t" + printed.join("\n").slice(-30000).replace(/\t/g, " ").replace(/\r?\n/g, "\t");
  }
  const found = places.map((place) => cellsOf(place, side)).filter(Boolean);
  const cells = found.find((each) => !each.includes(values[0])) ?? found[0];
  if (places[0] === false || !cells) {
    return "none";
  }
  // JavaScript's own == takes 5 for "5", and so do the solvers.
  const digits = cells.map((cell) => values.slice(0, side + 1).map(String).indexOf(String(cell)));
  const stray = digits.indexOf(-1);
  if (stray >= 0) {
    const cell = `r${Math.floor(stray / side) + 1}c${(stray % side) + 1}`;
    return `!MALFORMED\t\t0\t${cell} holds ${JSON.stringify(cells[stray])}, which is not a digit from 1 to ${side}`;
  }
  return digits.map((digit) => SYMBOLS[digit]).join("");
}

for (const method of ["log", "info", "table", "error", "warn", "debug"]) {
  console[method] = () => {};
}
const all = ways(load());
if (WAY === "list") {
  all.forEach((way) => say([way.name, way.trust, way.bare, way.text].join("\t")));
} else {
  say("ready");
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", length; (length = fs.readSync(3, buffer)) > 0; ) {
    const lines = (rest + buffer.toString("latin1", 0, length)).split("\n");
    rest = lines.pop();
    for (const line of lines) {
      const start = performance.now();
      const reply = answer(line, all[WAY]);
      say(`${reply} seconds=${(performance.now() - start) / 1000}`);
    }
  }
}
process.exit(0);
