// The host of a JavaScript solver. ProcessHost.java describes the protocol.
const fs = require("fs");
const path = require("path");
const url = require("url");
const vm = require("vm");

const FILE = process.argv[1];
const SOLVING = new RegExp(`^(?:${process.argv[2]})$`, "i");
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|".*?"|'.*?'/g;
const BROWSER = /\b(document|window|alert|prompt|confirm|localStorage|requestAnimationFrame|jQuery)\b|\$\(/;
const read = (file) => fs.readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
const source = read(FILE);
const {exit, stdout} = process;
const requireOwn = require("module").createRequire(FILE);
const demonstrations = [];
let inScope, loadError;

const asScript = (code) => vm.compileFunction(code, ["require", "module", "exports", "process", "__filename", "__dirname"], {filename: FILE});
const asModule = (code, file) => new vm.SourceTextModule(code, {identifier: file, initializeImportMeta: (meta) => (meta.url = url.pathToFileURL(file).href)});

function parses(compile, code) {
  try {
    return Boolean(compile(code, FILE));
  } catch (ignored) {
    return false;
  }
}

/** Blanks the top-level statements that define nothing and call the solver. One ends where the lines so far parse. */
function withoutDemonstrations(compile) {
  const defines = /^(const|let|var|import|export)\b|^[\w$.]+\s*=|\b(function|class|prototype|exports)\b/;
  let kept = "", statement = "";
  for (const lines of source.split(/^(?=[a-z_$])/im)) {
    statement += lines;
    if (parses(compile, statement)) {
      const code = statement.replace(NOT_CODE, "");
      const isDemonstration = !defines.test(code) && code.match(/(?<!new )\b[\w$]+(?=\s*\()/g)?.some((name) => SOLVING.test(name));
      demonstrations.push(...(isDemonstration ? [statement] : []));
      kept += isDemonstration ? ";" + statement.replace(/.+/g, "") : statement;
      statement = "";
    }
  }
  // A directive counts only at the very start.
  const directive = /^(?:\s|\/\/.*\n|\/\*(?:(?!\*\/)[^])*\*\/)*["']use strict/.test(source) ? '"use strict";' : "";
  return directive + "globalThis.expose((code) => eval(code));" + (parses(compile, kept + statement) ? kept + statement : source);
}

const isModule = (code) => !parses(asScript, code) && (parses(asModule, code) || /^(import|export)\b/m.test(code));
const code = withoutDemonstrations(isModule(source) ? asModule : asScript);

/** The module that an import names: a module beside the file, or else whatever Node.js finds. */
function imported(name, from, loaded) {
  const file = require("module").createRequire(from.identifier).resolve(name);
  if (!loaded.has(file) && name.startsWith(".") && isModule(read(file))) {
    loaded.set(file, asModule(read(file), file));
  } else if (!loaded.has(file)) {
    const exported = {...requireOwn(file), default: requireOwn(file)};
    loaded.set(file, new vm.SyntheticModule(Object.keys(exported), function () {
      Object.entries(exported).forEach(([key, value]) => this.setExport(key, value));
    }));
  }
  return loaded.get(file);
}

/** Runs the file, and keeps a way to evaluate code in its scope. A demonstration at its end may fail. */
async function load() {
  Object.keys(requireOwn.cache).forEach((file) => delete requireOwn.cache[file]);
  const module = {exports: {}};
  const program = isModule(source) ? asModule(code, FILE) : asScript(code);
  globalThis.expose = (evaluate) => (inScope = (name) => {
    try {
      return evaluate(name);
    } catch (ignored) {
      return module.exports[name] ?? (module.exports.name === name ? module.exports : undefined);
    }
  });
  const loaded = new Map();
  await program.link?.((name, from) => imported(name, from, loaded));
  try {
    loadError = undefined;
    await (program.link ? program.evaluate() : program(requireOwn, module, module.exports, process, FILE, path.dirname(FILE)));
  } catch (thrown) {
    loadError = thrown;
  }
  return {};
}

const isClass = (value) => /^class\b/.test(String(value)) || Object.values(value.prototype ?? {}).some((each) => typeof each === "function");

/** Whether a top-level variable of this name holds a table, or is waiting for one. */
const isTable = (name) => declared.includes(name) && inScope(`[${name}]`)?.some((value) => ["object", "undefined"].includes(typeof value));

function member(kind, owner, name, value, length = value.length) {
  const text = String(value).replace(NOT_CODE, "");
  const head = (kind === "CONSTRUCTOR" && text.match(/constructor\s*\([^)]*/)?.[0]) || text;
  const names = (head.match(/^[\w$]+(?=\s*=>)|(?<=\()[^)]*/)?.[0] ?? "").split(",").map((each) => each.trim());
  const parameters = Array.from({length}, (each, i) => ({name: names[i] ?? "", type: "ANY", text: ""}));
  // The text of a class holds its methods too, and that of a function starts with its own name.
  const body = kind === "VARIABLE" || /^class\b/.test(text) ? "" : text.replace(/^[^(=]*/, "");
  const uses = [...new Set(body.match(/(?:(?<!\.)\.)?[\w$]+/g))].filter((word) => !names.includes(word));
  const changes = [...uses.filter(isTable), ...(body.match(/(?<=this)\.[\w$]+/g) ?? [])];
  const flags = name === "solveSudoku" && value.length === 1 && /character\[]\[]|var solveSudoku = function/.test(source) ? ["LEETCODE"] : [];
  return {id: name, kind: name === "main" ? "HIDDEN" : kind, owner, name, handle: (kind === "METHOD" ? "." : "") + name, parameters, result: "ANY", uses, changes, flags};
}

const declared = [...new Set([...source.matchAll(/(?:function\*?|class|const|let|var)\s+(?=([\w$]+))/g)].map((match) => match[1]))].reverse();

function listing() {
  const members = declared.flatMap((name) => {
    const value = inScope(name);
    if (typeof value !== "function" || value === globalThis[name] && !source.includes("function " + name)) {
      return Array.isArray(value) && [9, 81].includes(value.length) ? [member("VARIABLE", "", name, "", 1)] : [];
    }
    const methods = Object.entries(Object.getOwnPropertyDescriptors(isClass(value) ? value.prototype : {}))
      .filter(([method, each]) => method !== "constructor" && typeof each.value === "function");
    return [member(isClass(value) ? "CONSTRUCTOR" : "FUNCTION", isClass(value) ? name : "", name, value), ...methods.map(([method, each]) => member("METHOD", name, method, each.value))];
  });
  return {members: [...members, ...demonstrations.map((statement) => member("HIDDEN", "", "main", `() => {${statement}}`, 0))], ancestors: {}};
}

/** The value as JSON can hold it, without what is too large or too deep to be a board. */
function plain(given, names, depth = 0) {
  const value = typeof given === "bigint" ? Number(given) : given;
  if (value === null || typeof value !== "object") {
    return ["boolean", "string"].includes(typeof value) || Number.isFinite(value) || value == null ? value ?? null : String(value).slice(0, 30);
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set) {
    return depth < 8 && !(value.length > 700) ? Array.from(value, (each) => plain(each, names, depth + 2)) : [];
  }
  const isCell = depth > 3;
  const fields = Object.entries(value).slice(0, 50).filter(([name, each]) => (!names.length || names.includes(name)) && !(isCell && typeof each === "object"));
  return Object.fromEntries(fields.map(([name, each]) => [name, plain(each, names, depth + 1)]));
}

function failure(thrown) {
  // A variable is missing because the file stopped before it, or because only a browser has it.
  const isMissing = thrown?.name === "ReferenceError" && (loadError || BROWSER.test(source.replace(NOT_CODE, "")));
  const cause = (isMissing && loadError) || thrown;
  const isSlip = thrown?.exits || ["TypeError", "RangeError", "ReferenceError"].includes(cause?.name);
  const place = String(cause?.stack).split(FILE + ":")[1];
  return {
    ending: isMissing || cause?.syscall || cause?.code === "MODULE_NOT_FOUND" ? "LACKED" : isSlip ? "THREW" : "REFUSED",
    stopped: Boolean(thrown?.exits),
    detail: {message: `it threw ${String(cause).replace(/\s+/g, " ").slice(0, 1000)}`, file: place ? path.basename(FILE) : "", line: parseInt(place) || 0, thrown: String(cause?.name)},
  };
}

let printed;
const text = (value) => (Array.isArray(value?.[0]) ? value.join("\n") : String(value));
stdout.write = (given) => Boolean(printed !== undefined && (printed = printed.slice(printed.length > 60000 ? -30000 : 0) + given));
console.log = console.info = console.table = (...given) => printed !== undefined && stdout.write(given.map(text).join(" ") + "\n");
console.error = console.warn = console.debug = () => {};

async function call({steps, board, listens, names}) {
  const roots = {result: null, board}, made = {};
  let trouble;
  printed = listens ? "" : undefined;
  process.exit = () => { throw Object.assign(new Error("it called process.exit"), {exits: true}); };
  const start = performance.now();
  try {
    for (const {kind, id, on, arguments: given} of steps) {
      const values = given.map((each, i) => (each === "BOARD" ? board : each === "ROOM" ? (roots[`argument ${i + 1}`] = []) : each.type ? made[each.type] : each.value));
      if (kind === "CONSTRUCTOR") {
        made[id] = new (inScope(id))(...values);
      } else if (kind === "VARIABLE") {
        inScope(id).splice(0, Infinity, ...values[0]);
      } else {
        roots.result = on ? made[on][id](...values) : inScope(id)(...values);
        roots.result = roots.result instanceof Promise ? await roots.result : roots.result;
      }
    }
  } catch (thrown) {
    trouble = failure(thrown);
  }
  const seconds = (performance.now() - start) / 1000;
  steps.filter((step) => step.kind === "VARIABLE").forEach(({id}) => (roots["global " + id] = inScope(id)));
  declared.filter((name) => (!names.length || names.includes("global " + name)) && typeof inScope(name) === "number").forEach((name) => (roots["global " + name] = inScope(name)));
  const wanted = Object.entries({...roots, ...made}).filter(([name]) => !names.length || names.includes(name) || name === "result");
  return {roots: {...Object.fromEntries(wanted.map(([name, value]) => [name, plain(value, names)])), printed: printed ?? ""}, seconds, failure: trouble};
}

async function serve() {
  process.argv = [];
  process.on("unhandledRejection", () => {});
  const buffer = Buffer.alloc(1 << 16);
  for (let request = "", length; (length = fs.readSync(3, buffer)) > 0; ) {
    request += buffer.toString("latin1", 0, length);
    if (request.endsWith("\n")) {
      [process.exit, printed] = [() => {}, undefined];
      const answer = request === "load\n" ? await load() : request === "list\n" ? listing() : await call(JSON.parse(request));
      fs.writeFileSync(4, JSON.stringify(answer) + "\n");
      request = "";
    }
  }
}

serve().then(() => exit(0), (error) => {
  fs.writeSync(2, `${path.basename(FILE)}: ${error}\n${String(error.stack).split(String(error))[0]}`);
  exit(1);
});
