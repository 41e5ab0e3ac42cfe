package crosscheck.compare.submission.entry;

import crosscheck.compare.submission.source.SolverNames;
import crosscheck.compare.worker.Counting;
import crosscheck.compare.worker.EasyPuzzles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds out whether a call says how many solutions a puzzle has: in its result, in a variable, or in print. */
record Counters(Tryouts tryouts) {
    private static final int EASY = 3;

    /** The way as a counter, if some number that it leaves behind follows the count. */
    Optional<Call> find(Way way, BoardNotation notation) {
        Host.Aftermath first = tryouts.run(way, notation, tryouts.easy(0));
        List<Place> places =
                Place.numbers(first).filter(place -> place.count(first) == 1).toList();
        if (places.isEmpty() || (first.failure().isPresent() && !first.stopped())) {
            return Optional.empty();
        }
        List<Host.Aftermath> unique = IntStream.range(0, EASY)
                .mapToObj(i -> i == 0 ? first : tryouts.run(way, notation, tryouts.easy(i)))
                .toList();
        Host.Aftermath none = tryouts.run(way, notation, EasyPuzzles.spoilt(tryouts.easy(4)));
        Host.Aftermath several = tryouts.run(way, notation, EasyPuzzles.loosened(tryouts.easy(0)));
        for (Place place : places) {
            long ones = unique.stream().filter(after -> place.count(after) == 1).count();
            boolean searches = ones == EASY && place.count(none) == 0;
            Counting counting = searches && place.count(several) > 1
                    ? Counting.NUMBER
                    : place.equals(Place.RESULT) ? ofResult(way, searches, ones) : Counting.NONE;
            if (counting != Counting.NONE) {
                return Optional.of(new Call(way, notation, List.of(place), false, counting));
            }
        }
        return Optional.empty();
    }

    /**
     * A result of 0 or 1 for several solutions could come from a test, from a broken counter, or from a broken solver.
     * Only the name tells them apart.
     */
    private static Counting ofResult(Way way, boolean searches, long ones) {
        Counting named = SolverNames.counting(way.solver().name());

        return searches || (named == Counting.NUMBER && ones >= SureCalls.CONVINCING && !way.guesses())
                ? named
                : Counting.NONE;
    }
}
