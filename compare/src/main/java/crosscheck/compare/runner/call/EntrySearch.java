package crosscheck.compare.runner.call;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.call.CallSubject.Trait;
import crosscheck.compare.runner.call.Trials.Score;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.compare.runner.compiled.SolverSubject;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Finds how to call a user's Java, by trying it. A way that solves every probe is right; {@link Blame} judges the others. */
public final class EntrySearch {
    private static final Duration LIMIT = Duration.ofSeconds(30);

    private final Classes classes;
    private final CallGraph graph;
    private final Ways ways;
    private final Entries entries;
    private final Blame blame;

    /** The search, in a worker. Its result is a {@link CallSubject} or an {@link Untested}. */
    private record Search(Classes classes, String named) implements Job<Serializable> {
        @Override
        public Serializable run() {
            return new EntrySearch(classes, named).search(new Trials(classes));
        }
    }

    private EntrySearch(Classes classes, String named) {
        this.classes = classes;
        graph = new CallGraph(classes);
        List<Class<?>> types = classes.types();
        ways = new Ways(types, graph);
        entries = new Entries(types, named, graph);
        blame = new Blame(classes, graph, ways, entries);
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
                && search.entries.ranked().stream()
                        .noneMatch(code -> code.getName().equals("solveSudoku") && search.graph.isRoot(code))) {
            return contract.get();
        }
        if (!named.isEmpty() && search.entries.ranked().isEmpty()) {
            throw new BadInputException(
                    "--entry " + named + " names no method of " + String.join(", ", classes.names()));
        }
        // LeetCode's signature leaves nothing to find out, unless the code may be for other sides.
        Optional<CallSubject> leetCodes = search.entries.ranked().stream()
                .limit(1)
                .filter(code -> Entries.isOnLeetCode(code) && search.graph.isForNineAlone())
                .flatMap(code -> search.blame.onlyWay(code).stream())
                .findFirst();
        if (leetCodes.isPresent()) {
            return leetCodes.get();
        }
        Serializable found;
        try {
            found = Worker.performAlone(new Search(classes, named), LIMIT);
        } catch (Worker.Failed failed) {
            // It slept, halted or filled its heap. If its call is plain, the hunt will say so.
            found = search.entries.ranked().stream()
                    .flatMap(code -> search.blame.onlyWay(code).stream())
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

    private Serializable search(Trials trials) {
        Optional<CallSubject> broken = Optional.empty();
        List<Executable> failing = new ArrayList<>();
        Optional<Score> nearest = Optional.empty();
        for (Executable code : entries.ranked()) {
            // A helper that works does not make up for the solver that calls it.
            boolean isBlamed = broken.isPresent();
            if (failing.stream()
                    .anyMatch(solver -> isBlamed
                            ? graph.reaches(solver, code) || Entries.isCalledSolve(solver)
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
            if (broken.isEmpty() && entries.isTheSolver(code)) {
                broken = blame.of(code, best, trials);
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

    /** For a method that solves nothing on 9x9, a way that solves every probe of another side. */
    private Optional<Score> onAnotherSide(Executable code, Trials trials) {
        return Probes.SIDES.stream()
                .filter(side -> side != 9 && graph.mentions(side) && entries.isForSolving(code))
                .flatMap(side -> best(code, side, trials).filter(Score::isPerfect).stream())
                .findFirst();
    }

    /** The best of the ways to call one method. */
    private Optional<Score> best(Executable code, int side, Trials trials) {
        Optional<Score> best = Optional.empty();
        Predicate<Place> allowed = place -> Entries.isLeetCodes(code)
                ? place.equals(Place.BOARD)
                : !Entries.returnsItsBoard(code) || place.equals(Place.RESULT);
        List<Call> calls = ways.of(code);
        ClassLoader loader = code.getDeclaringClass().getClassLoader();
        BooleanSupplier hasFuel = trials.share();
        int left = (entries.isForSolving(code) ? 400 : 60) / (side == 9 ? 1 : 10);
        for (Call call :
                Entries.isLeetCodes(code) && !calls.isEmpty() && calls.get(0).isBare() ? calls.subList(0, 1) : calls) {
            List<Notation> notations = call.notations(loader, side);
            for (Notation notation : Entries.isOnLeetCode(code) && side == 9 ? notations.subList(0, 1) : notations) {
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

    /** A right way, with the other sides that it can take, and with a fresh start for each puzzle if it was written for one. */
    private CallSubject completed(CallSubject way, Executable code, Trials trials) {
        Set<Trait> traits = new HashSet<>(way.traits());
        if (blame.onlyWay(code).isEmpty()
                && !trials.score(way, way.side(), false).isPerfect()) {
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

    /** The first method for solving that can be handed a board, or else the first of all. */
    private Optional<Executable> likeliest() {
        return entries.ranked().stream()
                .filter(code -> entries.isForSolving(code)
                        && ways.of(code).stream().anyMatch(call -> !call.notations(
                                        code.getDeclaringClass().getClassLoader(), 9)
                                .isEmpty()))
                .findFirst()
                .or(() -> entries.ranked().stream().findFirst());
    }

    private String nearestMiss(Trials trials) {
        Executable code = likeliest().orElse(null);
        if (code == null) {
            return "no method looks like a search";
        }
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
                (entries.areNamedByUser()
                                ? ""
                                : "If another method is the solver, name it with --entry Class.method.\n")
                        + Adapter.advice(likeliest()));
    }
}
