package crosscheck.compare.runner.call;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.Stacks;
import crosscheck.compare.runner.call.CallSubject.Trait;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Tries ways of calling on the {@link Probes}, in a worker, with a fixed amount of fuel. */
final class Trials {
    private static final long FUEL_PER_RUN = 20_000_000;
    private static final long FUEL_IN_ALL = 600_000_000;
    private static final long FUEL_PER_METHOD = 120_000_000;

    /** What a run costs besides, for loading its classes. It also bounds the number of runs. */
    private static final long FUEL_TO_START = 250_000;

    /** Small boards with these numbers of solutions. */
    private static final Map<Integer, String> COUNTS = Map.of(
            0,
            ".4193.875..365792.7..182.34.....839..2...31.89.82417.657682..1339241..871.4.752..",
            4,
            "6.3.14.7991..72.8327..98.165.783.19..397..6..4.125..3..58.6.92.3961.78.5.429.53..");

    /** A way, and how many of the probes it got right. */
    record Score(CallSubject way, int right, int of) {
        boolean isPerfect() {
            return right == of;
        }
    }

    private final Classes classes;
    private final Classes metered;
    private long fuel = FUEL_IN_ALL;

    Trials(Classes classes) {
        this.classes = classes;
        metered = Fuel.metered(Fuel.withoutExit(classes));
    }

    /** Gives the next method its share of the fuel, and returns whether any of that is left. */
    BooleanSupplier share() {
        long floor = Math.max(0, fuel - FUEL_PER_METHOD);
        return () -> fuel > floor;
    }

    /** A finished run, and what it threw, if anything. */
    record Tried(Caller.Run run, Optional<Reply> thrown) {}

    Tried run(Call call, Notation notation, Puzzle puzzle) {
        Caller.Run run = new Caller(metered).new Run(puzzle, notation, board -> {});
        Printer.listen();
        return metering(() -> {
            try {
                run.make(call);
                return new Tried(run, Optional.empty());
            } catch (Throwable thrown) {
                return new Tried(run, Optional.of(Stacks.threw(thrown, Cost.NONE, false)));
            }
        });
    }

    private <T> T metering(Supplier<T> work) {
        Fuel.fill(FUEL_PER_RUN);
        System.setIn(InputStream.nullInputStream());
        T result = work.get();
        fuel -= FUEL_TO_START + FUEL_PER_RUN - Math.max(0, Fuel.fill(FUEL_PER_RUN));
        return result;
    }

    /** The best score of this call, with its answer in one of the allowed places. Empty if it solves neither of the easiest. */
    Optional<Score> score(Call call, Notation notation, int side, Predicate<Place> allowed) {
        for (Puzzle easy : Probes.of(side).subList(0, 2)) {
            Tried tried = run(call, notation, easy);
            if (tried.thrown().isPresent()) {
                // It may need a blank in the first cell, but one that throws is most often called wrongly.
                return Optional.empty();
            }
            Caller.Run run = tried.run();
            List<Place> places = metering(
                    () -> Place.holding(grid -> Checker.check(easy, grid).isEmpty(), run, classes.names())
                            .filter(allowed)
                            .distinct()
                            .limit(3)
                            .toList());
            Optional<Score> best = Optional.empty();
            for (Place place : places) {
                Set<Trait> traits = EnumSet.noneOf(Trait.class);
                if (run.exited) {
                    traits.add(Trait.EXITS);
                }
                if (Boolean.TRUE.equals(run.result) || (place.equals(Place.BOARD) && run.result instanceof Boolean)) {
                    traits.add(Trait.RETURNS_FALSE);
                }
                Score score =
                        score(new CallSubject(classes, call, Map.of(side, notation), place, 0, traits), side, true);
                if (score.isPerfect()) {
                    return Optional.of(score);
                }
                best = best.filter(earlier -> earlier.right() >= score.right()).or(() -> Optional.of(score));
            }
            if (best.isPresent()) {
                return best;
            }
        }
        return Optional.empty();
    }

    /** The field in which a call that prints and returns no board has kept the givens and added to them, if there is one. */
    Optional<Place> workedOn(Call call, Notation notation) {
        Puzzle probe = Probes.of(9).get(3);
        Tried tried = run(call, notation, probe);
        Predicate<Grid> isWorked = grid -> !grid.equals(probe.givens())
                && IntStream.range(0, grid.cellCount())
                        .allMatch(cell -> grid.digit(cell) == 0
                                ? probe.givens().digit(cell) == 0
                                : grid.digit(cell) <= 9 && probe.allows(cell, grid.digit(cell)));
        return tried.thrown().isPresent() || Printer.hasDigits()
                ? Optional.empty()
                : metering(() -> Place.holding(isWorked, tried.run(), classes.names())
                        .findFirst()
                        .filter(place -> !place.isPrinted()));
    }

    /** With {@code afresh}, each probe meets newly loaded classes. */
    Score score(CallSubject way, int side, boolean afresh) {
        CallAnswerer answerer = new CallAnswerer(way.with(metered), 1);
        int right = 0;
        for (Puzzle probe : Probes.of(side)) {
            if (afresh) {
                answerer.reset();
            }
            right += metering(() -> answerer.answer(probe, board -> {})).solves(probe) ? 1 : 0;
        }
        return new Score(way, right, Probes.of(side).size());
    }

    /** The call as a counter of solutions, if it counts one for the easiest probes and none for a board that has none. */
    Optional<CallSubject> asCounter(Call call, Notation notation) {
        ToLongFunction<Puzzle> count =
                puzzle -> run(call, notation, puzzle).run().result instanceof Number number ? number.longValue() : -1;
        IntFunction<Puzzle> having = solutions -> Probes.parsed(requireNonNull(COUNTS.get(solutions)));
        if (!Probes.of(9).subList(0, 3).stream().allMatch(probe -> count.applyAsLong(probe) == 1)
                || count.applyAsLong(having.apply(0)) != 0) {
            return Optional.empty();
        }
        // One that says 1 for any number of solutions only tells whether there is one.
        long ofMany = count.applyAsLong(having.apply(4));
        int upTo = (int) Math.max(1, Math.min(3, ofMany));
        return Optional.of(new CallSubject(classes, call, Map.of(9, notation), Place.RESULT, upTo, Set.of()));
    }
}
