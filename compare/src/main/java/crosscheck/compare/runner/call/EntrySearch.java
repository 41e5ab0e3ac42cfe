package crosscheck.compare.runner.call;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.call.Argument.Simple;
import crosscheck.compare.runner.call.CallSubject.Trait;
import crosscheck.compare.runner.call.Trials.Score;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.compare.runner.compiled.SolverSubject;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds how to call a user's Java, by trying it.
 *
 * <p>A way that solves every probe is right. One that does not may be a broken solver or a wrong way, and only the
 * first may be failed. So it is used only if its method is plainly the solver, and either it got enough probes right or
 * there is no other way to mean it.
 */
public final class EntrySearch {
    private static final Duration LIMIT = Duration.ofSeconds(30);
    private static final Pattern SOLVE =
            Pattern.compile("(?i)(sudoku_?)?solve_?(sudoku|board|puzzle|grid)?|sudoku_?solver");
    private static final Pattern SOLVING = Pattern.compile(
            "(?i)(?!(is|print|show|display|check|test)[a-z_]*).*(solve(?!d)|solution|backtrack|resolv).*");
    private static final Pattern POSITION =
            Pattern.compile("(?i)[ijrcxyn]|row|col(umn)?|pos(ition)?|index|idx|cell|size");

    private final Classes classes;
    private final String named;
    private final CallGraph graph;
    private final Ways ways;
    private final List<Executable> entries;

    /** The search, in a worker. Its result is a {@link CallSubject} or an {@link Untested}. */
    private record Search(Classes classes, String named) implements Job<Serializable> {
        @Override
        public Serializable run() {
            return new EntrySearch(classes, named).search(new Trials(classes));
        }
    }

    private EntrySearch(Classes classes, String named) {
        this.classes = classes;
        this.named = named;
        graph = new CallGraph(classes);
        List<Class<?>> types = classes.types();
        ways = new Ways(types, graph);
        entries = types.stream()
                .flatMap(type -> Stream.<Executable>concat(
                        Ways.inOrder(type.getDeclaredMethods()), Ways.inOrder(type.getDeclaredConstructors())))
                .filter(code -> named.isEmpty()
                        ? SOLVE.matcher(code.getName()).matches() || graph.maySearch(code)
                        : isNamed(code))
                .sorted(Comparator.comparing(this::rank))
                .toList();
    }

    /**
     * The solver among these classes.
     *
     * @param named {@code Class.method} or {@code method} if the user has named it, or else empty text
     * @throws Untested if no way to call it fits
     */
    public static Subject find(Classes classes, String named) throws IOException {
        EntrySearch search = new EntrySearch(classes, named);
        Optional<SolverSubject> contract = SolverSubject.among(
                classes, type -> named.isEmpty() || named.equals(type.getName()) || named.equals(type.getSimpleName()));
        if (contract.isPresent()
                && search.entries.stream()
                        .noneMatch(code -> code.getName().equals("solveSudoku") && search.graph.isRoot(code))) {
            return contract.get();
        }
        if (!named.isEmpty() && search.entries.isEmpty()) {
            throw new BadInputException(
                    "--entry " + named + " names no method of " + String.join(", ", classes.names()));
        }
        // LeetCode's signature leaves nothing to find out, unless the code may be for other sides.
        Optional<CallSubject> leetCodes = search.entries.stream()
                .limit(1)
                .filter(code -> isOnLeetCode(code) && search.graph.isForNineAlone())
                .flatMap(code -> search.plain(code).stream())
                .findFirst();
        if (leetCodes.isPresent()) {
            return leetCodes.get();
        }
        Serializable found;
        try {
            found = Worker.performAlone(new Search(classes, named), LIMIT);
        } catch (Worker.Failed failed) {
            // It slept, halted or filled its heap. If its call is plain, the hunt will say so.
            found = search.entries.stream()
                    .flatMap(code -> search.plain(code).stream())
                    .<Serializable>map(way -> way)
                    .findFirst()
                    .orElseGet(() -> search.untested(
                            "while we tried ways to call it, " + failed.reply().detail()));
        }
        if (found instanceof Untested untested) {
            throw untested;
        }
        return (CallSubject) found;
    }

    private boolean isNamed(Executable code) {
        String full = (code instanceof Method ? code.getDeclaringClass().getName() + "." : "") + code.getName();
        return ("." + full.replace('$', '.')).endsWith("." + named.replace('$', '.'));
    }

    private int rank(Executable code) {
        return 100 * kind(code)
                + (Modifier.isPrivate(code.getModifiers()) ? 10 : 0)
                + (code.getDeclaringClass().getSimpleName().equals("Solution") ? 0 : 1);
    }

    /** How unlike a solver's way in it looks. The lowest is tried first. */
    private int kind(Executable code) {
        String name = code.getName();
        if (isLeetCodes(code)) {
            return 0;
        }
        if (name.equals("main")) {
            return 9;
        }
        if (!(code instanceof Method)) {
            return 6;
        }
        if (SOLVING.matcher(name).matches()) {
            return (graph.isRoot(code) ? 1 : 3) + (SOLVE.matcher(name).matches() ? 0 : 1);
        }
        return graph.isRoot(code) ? 5 : 7;
    }

    private static boolean isLeetCodes(Executable code) {
        return code instanceof Method method
                && method.getName().equals("solveSudoku")
                && method.getReturnType() == void.class
                && !Modifier.isStatic(method.getModifiers())
                && List.of(method.getParameterTypes()).equals(List.of(char[][].class));
    }

    /** Whether it is plainly the solver: no helper, and not a lesser method beside one that is named for solving. */
    private boolean isTheSolver(Executable code) {
        return !named.isEmpty()
                || isLeetCodes(code)
                || (code instanceof Method
                        && SOLVING.matcher(code.getName()).matches()
                        && graph.isRoot(code)
                        && code.getName().equals(entries.get(0).getName()));
    }

    private Serializable search(Trials trials) {
        Optional<CallSubject> broken = Optional.empty();
        List<Executable> failing = new ArrayList<>();
        Optional<Score> nearest = Optional.empty();
        for (Executable code : entries) {
            // A helper that works does not make up for the solver that calls it.
            boolean isBlamed = broken.isPresent();
            if (failing.stream()
                    .anyMatch(solver -> isBlamed
                            ? graph.reaches(solver, code)
                                    || SOLVE.matcher(solver.getName()).matches()
                            : graph.reaches(solver, code) && !code.getName().equals(solver.getName()))) {
                continue;
            }
            Optional<Score> best = best(code, 9, trials);
            Optional<CallSubject> right = best.filter(Score::isPerfect)
                    .or(() -> best.isPresent() ? Optional.empty() : onAnotherSide(code, trials))
                    .map(score -> completed(score.way(), code, trials))
                    .or(() -> counter(code, trials));
            if (right.isPresent()) {
                return right.get();
            }
            nearest = nearest.or(() -> best);
            if (broken.isEmpty() && isTheSolver(code)) {
                broken = best.filter(score -> Probes.convince(score.right())
                                && (isSure(score.way().call(), code) || !named.isEmpty()))
                        .map(Score::way)
                        .or(() -> plain(code).filter(plain -> !hidesItsAnswer(plain, code, trials)))
                        .or(() -> plainObject(code, trials));
                if (broken.isPresent() || ways.of(code).stream().limit(2).anyMatch(Call::handsOverDirectly)) {
                    failing.add(code);
                }
            }
        }
        return broken.isPresent()
                ? broken.get()
                : untested(nearest.map(score -> score.way().entry() + ": it solved " + score.right() + " of "
                                + score.of() + " easy puzzles, and may be a helper")
                        .orElseGet(() -> nearestMiss(trials)));
    }

    /** Whether a call guesses at no number, and goes round no table that the author's own way in would have filled. */
    private boolean isSure(Call call, Executable code) {
        Set<String> written = call.fieldsWritten(code.getDeclaringClass().getClassLoader());
        return call.hasPlainNumbers() && (written.isEmpty() || graph.isSelfContained(code, written));
    }

    /** For a method that solves nothing on 9x9, a way that solves every probe of another side. */
    private Optional<Score> onAnotherSide(Executable code, Trials trials) {
        return Probes.SIDES.stream()
                .filter(side -> side != 9
                        && graph.mentions(side)
                        && (!named.isEmpty() || SOLVING.matcher(code.getName()).matches()))
                .flatMap(side -> best(code, side, trials).filter(Score::isPerfect).stream())
                .findFirst();
    }

    /** The best of the ways to call one method. */
    private Optional<Score> best(Executable code, int side, Trials trials) {
        Optional<Score> best = Optional.empty();
        Predicate<Place> allowed = place ->
                isLeetCodes(code) ? place.equals(Place.BOARD) : !returnsItsBoard(code) || place.equals(Place.RESULT);
        List<Call> calls = ways.of(code);
        ClassLoader loader = code.getDeclaringClass().getClassLoader();
        BooleanSupplier hasFuel = trials.share();
        int left = (SOLVING.matcher(code.getName()).matches() || !named.isEmpty() ? 400 : 60) / (side == 9 ? 1 : 10);
        for (Call call : isLeetCodes(code) && !calls.isEmpty() && calls.get(0).isBare() ? calls.subList(0, 1) : calls) {
            List<Notation> notations = call.notations(loader, side);
            for (Notation notation : isOnLeetCode(code) && side == 9 ? notations.subList(0, 1) : notations) {
                if (left-- <= 0 || !hasFuel.getAsBoolean()) {
                    return best;
                }
                Optional<Score> score = trials.score(call, notation, side, allowed);
                if (score.filter(Score::isPerfect).isPresent()) {
                    return score;
                }
                if (score.isPresent()
                        && (best.isEmpty() || score.get().right() > best.get().right())) {
                    best = score;
                }
            }
        }
        return best;
    }

    /** There, blanks are dots. */
    private static boolean isOnLeetCode(Executable code) {
        return isLeetCodes(code) && code.getDeclaringClass().getSimpleName().equals("Solution");
    }

    private static boolean returnsItsBoard(Executable code) {
        return code instanceof Method method
                && method.getParameterCount() == 1
                && method.getReturnType() == method.getParameterTypes()[0]
                && method.getReturnType().isArray();
    }

    private Optional<CallSubject> counter(Executable code, Trials trials) {
        if (!(code instanceof Method method && Set.of(int.class, long.class).contains(method.getReturnType()))) {
            return Optional.empty();
        }
        return ways.of(code).stream()
                .flatMap(call -> call.notations(code.getDeclaringClass().getClassLoader(), 9).stream()
                        .limit(2)
                        .map(notation -> Map.entry(call, notation)))
                .limit(20)
                .flatMap(way -> trials.asCounter(way.getKey(), way.getValue()).stream())
                .findFirst();
    }

    /** The one way to mean a method that takes a board and at most a place to start, and needs nothing prepared. */
    private Optional<CallSubject> plain(Executable code) {
        List<Parameter> parameters = List.of(code.getParameters());
        boolean isPlain = isTheSolver(code)
                && code instanceof Method method
                && (returnsItsBoard(code)
                        || Set.of(void.class, boolean.class, Boolean.class).contains(method.getReturnType()))
                && parameters.stream()
                                .filter(each ->
                                        Set.of(int[][].class, char[][].class).contains(each.getType()))
                                .count()
                        == 1
                && parameters.stream()
                                .filter(each -> each.getType() == int.class
                                        && POSITION.matcher(each.getName()).matches())
                                .count()
                        == parameters.size() - 1
                && graph.maySuitNine()
                && (!named.isEmpty() || isLeetCodes(code) || graph.isSelfContained(code, Set.of()));
        return ways.of(code).stream()
                .limit(isPlain ? 1 : 0)
                .filter(Call::isBare)
                .map(call -> new CallSubject(
                        classes,
                        call,
                        Map.of(9, Notation.USUAL),
                        returnsItsBoard(code) ? Place.RESULT : Place.BOARD,
                        0,
                        Set.of(Trait.RETURNS_FALSE)))
                .findFirst();
    }

    /** Whether it leaves the board as it was and prints digits or names a file, which may hold an answer that we cannot read. */
    private boolean hidesItsAnswer(CallSubject plain, Executable code, Trials trials) {
        Puzzle probe = Probes.of(9).get(1);
        Caller.Run run = trials.run(plain.call(), Notation.USUAL, probe).run();
        return !isLeetCodes(code)
                && Place.BOARD
                        .read(run)
                        .filter(cells -> cells.grid().equals(probe.givens()))
                        .isPresent()
                && (Printer.hasDigits() || !graph.files().isEmpty());
    }

    /** The one way to mean {@code new Sudoku(board).solve()}, if that is seen to work on the board in one of its fields. */
    private Optional<CallSubject> plainObject(Executable code, Trials trials) {
        boolean isPlain = isTheSolver(code)
                && code instanceof Method method
                && Set.of(void.class, boolean.class).contains(method.getReturnType())
                && graph.maySuitNine()
                && graph.isWholeOnceMade(code);
        return ways.of(code).stream()
                .filter(call -> isPlain && call.loads().isEmpty() && call.hasPlainNumbers() && call.receiver() != null)
                .filter(call -> requireNonNull(call.receiver()).loads().isEmpty()
                        && call.receiver().constructor().arguments().equals(List.of(Simple.BOARD)))
                .limit(1)
                .flatMap(call -> call.notations(code.getDeclaringClass().getClassLoader(), 9).stream()
                        .filter(notation -> notation.margin() == 0 && notation.first() == 1)
                        .flatMap(notation -> trials.workedOn(call, notation).stream()
                                .map(place -> new CallSubject(
                                        classes, call, Map.of(9, notation), place, 0, Set.of(Trait.RETURNS_FALSE)))))
                .findFirst();
    }

    /** A right way, with the other sides that it can take, and with a fresh start for each puzzle if it was written for one. */
    private CallSubject completed(CallSubject way, Executable code, Trials trials) {
        Set<Trait> traits = new HashSet<>(way.traits());
        if (plain(code).isEmpty() && !trials.score(way, way.side(), false).isPerfect()) {
            traits.add(Trait.ONE_PER_LOAD);
        }
        Map<Integer, Notation> notations = new HashMap<>(way.notations());
        Notation known = requireNonNull(notations.get(way.side()));
        for (int side : Probes.SIDES) {
            way.call().notations(code.getDeclaringClass().getClassLoader(), side).stream()
                    .filter(other -> !notations.containsKey(side)
                            && other.equals(new Notation(
                                    other.symbols(),
                                    known.blank(),
                                    known.noNumber(),
                                    known.first(),
                                    known.margin(),
                                    known.text())))
                    .filter(other -> trials.score(way.call(), other, side, way.place()::equals)
                            .filter(Score::isPerfect)
                            .isPresent())
                    .findFirst()
                    .ifPresent(other -> notations.put(side, other));
        }
        return new CallSubject(classes, way.call(), notations, way.place(), 0, traits);
    }

    private String nearestMiss(Trials trials) {
        if (entries.isEmpty()) {
            return "no method looks like a search";
        }
        Executable code = entries.get(0);
        ClassLoader loader = code.getDeclaringClass().getClassLoader();
        for (Call call : ways.of(code)) {
            List<Notation> notations = call.notations(loader, 9);
            if (!notations.isEmpty()) {
                return call.text(loader, 9) + ": "
                        + trials.run(call, notations.get(0), Probes.of(9).get(0))
                                .thrown()
                                .map(reply -> reply.detail().toString())
                                .orElse("no solution was in its result, its board, its fields or what it printed");
            }
        }
        return Adapter.signature(code) + ": we found no way to hand it a board";
    }

    private Untested untested(String miss) {
        return new Untested(
                "no way to call it fits; the nearest miss is " + miss,
                (named.isEmpty() ? "If another method is the solver, name it with --entry Class.method.\n" : "")
                        + Adapter.advice(entries.stream().findFirst()));
    }
}
