# The host of a Python solver. ProcessHost.java describes the protocol.
import ast, collections, inspect, itertools, json, os, re, signal, sys, time, traceback, types

FILE, SOLVING = sys.argv[1], re.compile(sys.argv[2], re.I)
FOLDER = os.path.dirname(FILE)
LEETCODE = """
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
del pow
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, string
"""
SLIPS = (LookupError, TypeError, AttributeError, NameError, ArithmeticError, RecursionError, SystemExit)
PYTHON_2 = ("xrange", "raw_input", "unicode", "unichr", "basestring", "long", "cmp")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# Each statement that defines nothing is put into this, since it may read input that is not there.
GUARD = "try: pass\nexcept (Exception, SystemExit) as __thrown: __failed(__thrown, %d)"
answers = os.fdopen(4, "w", buffering=1)


def say(answer):
    answers.write(json.dumps(answer) + "\n")


def handles(node):
    """The names in a piece of code. Attributes begin with a dot."""
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
    attributes = {"." + inner.attr for inner in ast.walk(node) if isinstance(inner, ast.Attribute)}
    return (names | attributes) - {inner.arg for inner in ast.walk(node) if isinstance(inner, ast.arg)}


def assigned(node):
    """The names that a piece of code assigns, and those of them that are global."""
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Store)}
    declared = {name for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names}
    return names, names & declared if isinstance(node, ast.FunctionDef) else names


def is_docstring(statement):
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def demonstrations(tree):
    """The top-level statements that call the solver, or main."""
    solvers = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and (node.name == "main" or SOLVING.fullmatch(node.name))}
    return {statement for statement in tree.body if not isinstance(statement, DEFINITIONS) for node in ast.walk(statement)
            if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None)) in solvers}


def compiled(tree):
    """The file without its demonstrations, and with the other statements guarded."""
    body = []
    for index, statement in enumerate(tree.body):
        if isinstance(statement, DEFINITIONS):
            body.append(statement)
        elif statement not in skipped and not is_docstring(statement):
            body += ast.parse(GUARD % index).body
            body[-1].body = [statement]
    return compile(ast.Module(body, []), FILE, "exec")


def is_own(module):
    return os.path.dirname(getattr(module, "__file__", None) or "") == FOLDER


def load():
    global scope, failed
    for name in [name for name, module in sys.modules.items() if is_own(module)]:
        del sys.modules[name]
    module = sys.modules["__solver__"] = types.ModuleType("__solver__")
    scope, failed = vars(module), {}
    scope.update(implied, __file__=FILE, __failed=lambda thrown, index: failed.update(dict.fromkeys(handles(tree.body[index]), thrown)))
    exec(code, scope)
    return {}


def classes():
    """The author's classes, of which some are in modules beside the file."""
    values = [*scope.values(), *(inner for module in scope.values() if inspect.ismodule(module) and is_own(module) for inner in vars(module).values())]
    return {value.__name__: value for value in values if isinstance(value, type) and is_own(sys.modules.get(value.__module__))}


def member(kind, owner, name, parameters=(), node=ast.Pass(), flags=()):
    names, variables = assigned(node)
    uses = handles(node) - names | variables
    tables = {name for name in uses if isinstance(scope.get(name), (list, dict, set))}
    fields = {"." + inner.attr for inner in ast.walk(node) if getattr(getattr(inner, "value", None), "id", "") == "self" and isinstance(inner, ast.Attribute)}
    return dict(id=name, kind=kind, owner=owner, name=name, handle="." * (kind == "METHOD") + name, result="ANY", flags=list(flags),
                parameters=[dict(name=each, type="ANY", text="") for each in parameters], uses=list(uses), changes=list(tables | fields | variables))


def function(owner, node):
    names = [each.arg for each in node.args.posonlyargs + node.args.args]
    is_static = not owner or any(getattr(decorator, "id", "") == "staticmethod" for decorator in node.decorator_list)
    names = names[0 if is_static else 1:len(names) - len(node.args.defaults)]
    if node.name == "__init__":
        return member("CONSTRUCTOR", owner, owner, names, node)
    is_leetcode = (owner, node.name, len(names)) == ("Solution", "solveSudoku", 1)
    kind = "HIDDEN" if node.name == "main" or node.name.startswith("__") else "METHOD" if owner else "FUNCTION"
    return member(kind, owner, node.name, names, node, ["LEETCODE", "STRICT"] * is_leetcode)


def listing():
    members = [function("", node) for node in reversed(tree.body) if isinstance(node, ast.FunctionDef)]
    members += [function(owner.name, node) for owner in tree.body if isinstance(owner, ast.ClassDef)
                for node in reversed(owner.body) if isinstance(node, ast.FunctionDef)]
    for name, kind in classes().items():
        if not any(each["kind"] == "CONSTRUCTOR" and each["owner"] == name for each in members):
            parameters = inspect.signature(kind).parameters.values() if inspect.isfunction(kind.__init__) else []
            members.append(member("CONSTRUCTOR", name, name, [each.name for each in parameters if each.default is each.empty and each.kind < each.VAR_POSITIONAL]))
    members += [member("VARIABLE", "", name, [name]) for name, value in scope.items()
                if not isinstance(value, (str, dict, type)) and isinstance(value, collections.abc.Sized) and len(value) in (9, 81)]
    # Top-level code that may not have run stands for the program's own way in.
    members += [member("HIDDEN", "", "main", node=node) for node in tree.body
                if node in skipped or isinstance(node, ast.If) or handles(node) & set(failed) and not isinstance(node, DEFINITIONS)]
    return dict(members=members, ancestors={name: [base.__name__ for base in kind.__mro__] for name, kind in classes().items()})


def plain(value, names, depth=0):
    """The value as JSON can hold it, without what is too large or too deep to be a board."""
    value = value.tolist() if hasattr(value, "tolist") and not isinstance(value, type) else value
    if value is None or isinstance(value, (bool, str)) or isinstance(value, (int, float)) and abs(value) < 1e15:
        return value
    if isinstance(value, dict) and len(value) in (81, 256):
        value = list(value.values())
    if isinstance(value, (list, tuple, set, collections.deque)):
        return [plain(each, names, depth + 2) for each in value] if len(value) <= 700 and depth < 8 else []
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", {}) if is_own(sys.modules.get(type(value).__module__)) else {}
    is_cell = depth > 3
    return {str(name): plain(each, names, depth + 1) for name, each in itertools.islice(fields.items(), 50)
            if (not names or name in names) and (not is_cell or isinstance(each, (int, str)))}


def failure(ending, message, frames, thrown=None):
    place = [frame for frame in frames if os.path.dirname(frame.filename) == FOLDER][-1:]
    file, line = (os.path.basename(place[0].filename), place[0].lineno or 0) if place else ("", 0)
    return dict(ending=ending, stopped=isinstance(thrown, (EOFError, SystemExit)),
                detail=dict(message=" ".join(message.split())[:1000], file=file, line=line, thrown=type(thrown).__name__))


def raised(thrown):
    if isinstance(thrown, NameError) and getattr(thrown, "name", None) in PYTHON_2:
        return failure("LACKED", f"it uses Python 2's {thrown.name}", traceback.extract_tb(thrown.__traceback__), thrown)
    # A variable is missing because the statement that sets it failed.
    cause = failed.get(getattr(thrown, "name", None), thrown) if isinstance(thrown, NameError) else thrown
    lacks = cause is not thrown or isinstance(cause, (EOFError, OSError, ImportError)) or type(cause).__module__ in ("_tkinter", "_curses", "pygame")
    ending = "LACKED" if lacks else "OUT_OF_MEMORY" if isinstance(cause, MemoryError) else "THREW" if isinstance(cause, SLIPS) else "REFUSED"
    return failure(ending, f"it raised {type(cause).__name__}: {cause}", traceback.extract_tb(cause.__traceback__), thrown)


def drawn(generator):
    """A generator may yield steps or solutions, so it runs until it yields a full board, or ends."""
    value = None
    for value in generator:
        if isinstance(value, collections.abc.Sized) and len(value) in (9, 81) and len(re.findall("[1-9]", str(value))) >= 81:
            break
    return value


def call(steps, board, shape, listens, names):
    roots, made, trouble, printed = dict(result=None), {}, None, collections.deque(maxlen=20_000)
    if shape == "NUMPY" and "numpy" not in sys.modules:
        return dict(roots={}, seconds=0, failure=failure("UNSUPPORTED", "", []))
    board = roots["board"] = sys.modules["numpy"].array(board) if shape == "NUMPY" else board
    known = classes() if any(step["kind"] == "CONSTRUCTOR" for step in steps) else {}
    sys.stdout = types.SimpleNamespace(write=printed.append, flush=lambda: None, isatty=lambda: False, encoding="utf-8") if listens else sys.__stdout__
    start = time.perf_counter()
    try:
        for step in steps:
            values = [board if each == "BOARD" else [] if each == "ROOM" else made[each["type"]] if "type" in each else each["value"] for each in step["arguments"]]
            if step["kind"] == "CONSTRUCTOR":
                made[step["id"]] = known[step["id"]](*values)
            elif step["kind"] == "VARIABLE":
                scope[step["id"]] = values[0]
            else:
                roots.update((f"argument {i + 1}", values[i]) for i, each in enumerate(step["arguments"]) if each == "ROOM")
                result = (getattr(made[step["on"]], step["id"]) if step["on"] else scope[step["id"]])(*values)
                roots["result"] = drawn(result) if inspect.isgenerator(result) else result
    except BaseException as thrown:
        trouble = raised(thrown)
    seconds = time.perf_counter() - start
    roots.update(made, **{"global " + step["id"]: scope.get(step["id"]) for step in steps if step["kind"] == "VARIABLE"})
    roots.update({"global " + name: value for name, value in scope.items() if type(value) is int and name not in implied})
    roots = {name: plain(value, names) for name, value in roots.items() if not names or name in names or name == "result"}
    return dict(roots={**roots, "printed": "".join(map(str, printed))[-30_000:]}, seconds=seconds, failure=trouble)


def tell_where(signal_number, frame):
    say(dict(roots={}, seconds=0, failure=failure("OUT_OF_TIME", "it was still running", traceback.extract_stack(frame))))
    os._exit(1)


signal.signal(signal.SIGTERM, tell_where)
sys.setrecursionlimit(10_000)
implied = {}
exec(LEETCODE, implied)
sys.path.insert(0, FOLDER)
try:
    with open(FILE, "rb") as source:
        tree = ast.parse(source.read(), FILE)
    skipped = demonstrations(tree)
    code = compiled(tree)
    for request in os.fdopen(3):
        say(load() if request == "load\n" else listing() if request == "list\n" else call(**json.loads(request)))
except SyntaxError as error:
    sys.exit(f"{os.path.basename(error.filename or FILE)}:{error.lineno}: {type(error).__name__}: {error.msg}\n{error.text or ''}")
except ImportError as error:
    sys.exit(f"{os.path.basename(FILE)}: {type(error).__name__}: {error}")
