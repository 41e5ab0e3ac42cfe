# Makes a program of a Python solver. Script.java describes the protocol.
import ast, contextlib, inspect, io, os, re, signal, sys, time, traceback

FILE, WAY = sys.argv[1:]
SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
SOLVING = re.compile("solve(?!d)|sudoku$|backtrack", re.I)
LEETCODE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, string
from bisect import *
from collections import *
from copy import deepcopy
from functools import *
from heapq import *
from itertools import *
from math import inf, sqrt
from typing import *
from collections import Counter, OrderedDict
"""
questions, answers = os.fdopen(3), os.fdopen(4, "w", buffering=1, encoding="utf-8")
# For each variable that the top-level code failed to set, what was raised.
unset = {}


def name_in(node):
    return getattr(node, "id", None) or getattr(node, "attr", None) or ""


def demonstrates(name, scope):
    prepares = isinstance(scope.get(name), type) or re.search("init|setup|build|make|create|prepare", name, re.I)
    return name == "main" or SOLVING.search(name) and not prepares


def load():
    """Runs the file a statement at a time, without those that demonstrate the solver."""
    with open(FILE, "rb") as source:
        tree = ast.parse(source.read(), FILE)
    scope = {"__name__": "solver", "__file__": FILE}
    exec(LEETCODE, scope)
    sys.path.insert(0, os.path.dirname(FILE))
    for statement in tree.body:
        defines = isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))
        called = [name_in(node.func) for node in ast.walk(statement) if isinstance(node, ast.Call)]
        if defines or not any(demonstrates(name, scope) for name in called):
            try:
                exec(compile(ast.Module([statement], []), FILE, "exec"), scope)
            except (Exception, SystemExit) as thrown:
                # Other statements may read input that is not there.
                if defines:
                    raise
                unset.update((node.id, thrown) for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    return scope, tree


def rows(cells, side):
    return [cells[row * side:(row + 1) * side] for row in range(side)]


def lines(cells, side, gap=""):
    return "".join(gap.join(row) + "\n" for row in rows(cells, side))


def file(cells, side, gap=""):
    with open("crosscheck-puzzle.txt", "w") as puzzle:
        puzzle.write(lines(cells, side, gap))
    return puzzle.name


# A notation has a name, what stands for a blank and each digit, and a way to lay the cells out.
ZEROS = ["0", *SYMBOLS[1:]]
CHARACTERS = ("list[list[str]]", list(SYMBOLS), rows)
NOTATIONS = [
    ("list[list[int]]", list(range(26)), rows),
    CHARACTERS,
    ("list[list[int]]; blanks as -1", [-1, *range(1, 26)], rows),
    ("list[list[int]]; blanks as None", [None, *range(1, 26)], rows),
    ("list[list[int]]; blanks as -1; digits from 0", list(range(-1, 25)), rows),
    ("list[list[str]]; blanks as '0'", ZEROS, rows),
    ("str", list(SYMBOLS), lambda cells, side: "".join(cells)),
    ("str; blanks as '0'", ZEROS, lambda cells, side: "".join(cells)),
    ("list[list[str]]; blanks as '-'", ["-", *SYMBOLS[1:]], rows),
    ("str; blanks as '-'", ["-", *SYMBOLS[1:]], lambda cells, side: "".join(cells)),
    ("list[int]", list(range(26)), lambda cells, side: cells),
    ("list[str]; blanks as None", [None, *SYMBOLS[1:]], lambda cells, side: cells),
    ("str of spaced rows", ZEROS, lambda cells, side: lines(cells, side, " ")),
    ("file of rows", ZEROS, file),
    ("file of spaced rows", ZEROS, lambda cells, side: file(cells, side, " ")),
]


def cells_of(board, side):
    """The cells of anything that has a board's shape, or else None."""
    try:
        cells = list(board.values() if isinstance(board, dict) else board)
        cells = [cell for row in cells for cell in row] if len(cells) == side else cells
    except TypeError:
        return None
    # A cell may be a list of the one candidate that is left.
    cells = [next(iter(cell)) if isinstance(cell, (list, set)) and len(cell) == 1 else cell for cell in cells]
    return cells if len(cells) == side * side else None


def required(function):
    parameters = inspect.signature(function).parameters.values()
    return [p.name for p in parameters if p.default is p.empty and p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]


def numbers(names, side):
    return [side if re.fullmatch("n|.*size|side|length", name, re.I) else 0 for name in names]


def ways(scope, tree):
    """Each way is a function's name, the trust in it, whether it is bare, its text, its notation, its call, and whether it prints its answer."""
    functions = [(None, node) for node in tree.body if isinstance(node, ast.FunctionDef)]
    functions += [(owner.name, node) for owner in tree.body if isinstance(owner, ast.ClassDef)
                  for node in owner.body if isinstance(node, ast.FunctionDef) and not node.name.startswith("__")]
    uses = {node.name: {name_in(inner) for inner in ast.walk(node)} for _, node in functions}
    parameters = {inner.arg for inner in ast.walk(tree) if isinstance(inner, ast.arg)}
    tables = {name for name, value in scope.items() if isinstance(value, (list, dict, set))} - parameters
    has_tables = any(used & tables for name, used in uses.items() if name != "main")

    # A search recurses, or calls a function that does.
    searches = {name for name, used in uses.items() if name in used}
    for _ in uses:
        searches |= {name for name, used in uses.items() if used & searches}

    def trust(owner, name):
        if (owner, name) == ("Solution", "solveSudoku"):
            return 2
        is_helper = any(name in used and other not in (name, "main") for other, used in uses.items())
        return 1 if SOLVING.search(name) and not is_helper else 0

    notations = list(NOTATIONS)
    if "numpy" in sys.modules:
        notations.insert(1, ("numpy array", list(range(26)), lambda cells, side: sys.modules["numpy"].array(rows(cells, side))))
    boards = [name for name, value in scope.items() if not isinstance(value, (str, dict)) and hasattr(value, "__len__") and cells_of(value, 9)]
    names = [(owner, node.name) for owner, node in reversed(functions) if node.name != "main"]
    for owner, name in sorted(names, key=lambda each: (-trust(*each), not SOLVING.search(each[1]), each[1] not in searches)):
        is_leetcode = trust(owner, name) == 2
        tries = [(each, False) for each in ([CHARACTERS, notations[0]] if is_leetcode else notations)]
        tries += [] if is_leetcode else [(each, True) for each in notations if "blanks" not in each[0]]
        for text, call in calls(scope, owner, name, boards, is_leetcode):
            for notation, prints in tries:
                kind, *remarks = notation[0].split("; ") + ["answer printed"] * prints
                is_bare = text.endswith("(BOARD)") and not prints and not has_tables
                description = "; ".join([text.replace("BOARD", kind), *remarks])
                yield name, trust(owner, name), int(is_bare), description, notation, call, prints


def own_classes(scope):
    """The author's classes that are made from one thing, which may be a board. Some are in modules beside the file."""
    def is_own(value):
        return os.path.dirname(getattr(value, "__file__", None) or "") == os.path.dirname(FILE)

    values = [*scope.values(), *(inner for module in scope.values() if is_own(module) for inner in vars(module).values())]
    classes = [value for value in values if isinstance(value, type) and inspect.isfunction(value.__init__)]
    return [kind for kind in classes if (kind.__module__ == "solver" or is_own(sys.modules.get(kind.__module__))) and len(required(kind)) == 1]


def calls(scope, owner, name, boards, is_leetcode):
    """Texts and calls. A call returns the places where the answer may be."""
    function = getattr(scope[owner], name) if owner else scope[name]
    if not callable(function):
        return
    wants = [each for each in required(function) if each != "self"]
    made_with = required(scope[owner]) if owner else []
    bound = lambda *given: getattr(scope[owner](*given), name) if owner else function
    prefix = owner + "()." if owner else ""

    def listed(names):
        return [str(number) for number in numbers(names, 9)]

    def with_board(board, side):
        result = bound()(board, *numbers(wants[1:], side))
        return [board] if is_leetcode and isinstance(board[0][0], str) else [result, board]

    def with_object(board, side):
        solver = scope[owner](board)
        return [getattr(solver, name)(*numbers(wants, side)), board, *getattr(solver, "__dict__", {}).values()]

    def with_own_board(kind):
        def call(board, side):
            own = kind(board)
            return [bound()(own), board, *getattr(own, "__dict__", {}).values()]
        return call

    def with_global(variable):
        def call(board, side):
            scope[variable] = board
            return [bound()(*numbers(wants, side)), scope[variable]]
        return call

    if wants and not made_with:
        yield f"{prefix}{name}({', '.join(['BOARD', *listed(wants[1:])])})", with_board
    if len(made_with) == 1:
        yield f"{owner}(BOARD).{name}({', '.join(listed(wants))})", with_object
    for kind in own_classes(scope) if len(wants) == 1 and not made_with and not is_leetcode else []:
        yield f"{prefix}{name}({kind.__name__}(BOARD))", with_own_board(kind)
    for variable in [] if made_with or is_leetcode else boards:
        yield f"{variable} = BOARD, then {prefix}{name}({', '.join(listed(wants))})", with_global(variable)


def failure(ending, message, frames):
    place = [frame for frame in frames if os.path.dirname(frame.filename) == os.path.dirname(FILE)][-1:]
    where = f"{os.path.basename(place[0].filename)}\t{place[0].lineno or 0}" if place else "\t0"
    return f"!{ending}\t{where}\t{' '.join(message.split())}"


def printed(call, board, side):
    """A script may end by exiting, or by asking whether to go on."""
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.suppress(EOFError, SystemExit):
        call(board, side)
    return ">\t" + "\t".join(text.getvalue()[-30_000:].replace("\t", " ").splitlines())


def answer(line, notation, call, prints):
    side = round(len(line) ** 0.5)
    _, values, lay_out = notation
    try:
        board = lay_out([values[SYMBOLS.index(symbol)] for symbol in line], side)
        if prints:
            return printed(call, board, side)
        places = call(board, side)
    except BaseException as thrown:
        if isinstance(thrown, NameError):
            thrown = next((cause for name, cause in unset.items() if f"name '{name}' is" in str(thrown)), thrown)
        is_from_outside = isinstance(thrown, (EOFError, OSError, ImportError)) or type(thrown).__module__ in ("_tkinter", "_curses", "pygame")
        slips = (LookupError, TypeError, AttributeError, NameError, ArithmeticError, RecursionError, SystemExit)
        ending = "OUT_OF_MEMORY" if isinstance(thrown, MemoryError) else "THREW" if isinstance(thrown, slips) else "REFUSED"
        return failure("UNSUPPORTED" if is_from_outside else ending, f"it raised {type(thrown).__name__}: {thrown}", traceback.extract_tb(thrown.__traceback__))
    if places[0] is False:
        return "none"
    known = dict(zip(values[:side + 1], SYMBOLS))
    if len(places) > 1:
        # Only on LeetCode must the digits keep their type.
        known = {**dict(zip(range(side + 1), SYMBOLS)), **{symbol: symbol for symbol in SYMBOLS[:side + 1]}, **known}
    boards = filter(None, (cells_of(place, side) for place in places))
    grids = [("".join(known.get(cell, "?") if cell.__hash__ else "?" for cell in cells), cells) for cells in boards]
    grid, cells = min(grids, key=lambda each: "." in each[0] or "?" in each[0], default=("none", []))
    if "?" in grid:
        row, column = divmod(grid.index("?"), side)
        held = cells[row * side + column]
        return failure("MALFORMED", f"r{row + 1}c{column + 1} holds {held!r}, where a value such as {values[1]!r} belongs", [])
    return grid


def tell_where(signal_number, frame):
    print(failure("OUT_OF_TIME", "it was still running", traceback.extract_stack(frame)), file=answers)
    os._exit(1)


sys.setrecursionlimit(10_000)
try:
    all_ways = list(ways(*load()))
except (SyntaxError, ImportError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
if WAY == "list":
    for way in all_ways:
        print(*way[:4], sep="\t", file=answers)
else:
    signal.signal(signal.SIGTERM, tell_where)
    print("ready", file=answers)
    for question in questions:
        start = time.perf_counter()
        reply = answer(question.strip(), *all_ways[int(WAY)][4:])
        print(reply, f"seconds={time.perf_counter() - start}", file=answers)
