package crosscheck.compare.benchmark.store;

import crosscheck.compare.benchmark.store.Settings.SubjectRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a run grows. Engines that are added later have a pass of their own, which is a run in a sub-folder. Its first engine
 * is the baseline again, so that they are timed beside it.
 */
public final class Passes {
    /**
     * Work that is still to be done.
     *
     * @param engines the positions of its engines among those that were asked for
     */
    public record Pass(Path folder, Manifest manifest, List<Integer> engines) {}

    private Passes() {}

    /** The folders of the passes that were added to a run, in order. */
    static List<Path> added(Path run) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder(run, number))
                .takeWhile(folder -> RunFolder.isClaimed(folder))
                .toList();
    }

    private static Path folder(Path run, int number) {
        return run.resolve("added-" + number);
    }

    /** Whether the folder holds a run in one piece of the same puzzles, with some but not all of the wanted engines in its first pass. */
    public static boolean grows(Path run, Manifest wanted) throws IOException {
        if (!wanted.shard().equals(Shard.WHOLE) || !RunFolder.isClaimed(run)) {
            return false;
        }
        Manifest first = Manifest.read(run);
        return first.shard().equals(Shard.WHOLE)
                && first.hasSameWork(wanted)
                && first.settings().engines().size()
                        < wanted.settings().engines().size();
    }

    /** The stored passes that are not finished, and then one for the engines that are new, beside this baseline or the first. */
    public static List<Pass> toRun(Path run, Manifest wanted, Optional<String> baseline) throws IOException {
        List<SubjectRecord> engines = wanted.settings().engines();
        List<Integer> missing =
                new ArrayList<>(IntStream.range(0, engines.size()).boxed().toList());
        List<Path> added = added(run);
        List<Pass> passes = new ArrayList<>();
        List<Integer> ofFirst = List.of();
        for (Path folder : Stream.concat(Stream.of(run), added.stream()).toList()) {
            Settings stored = Manifest.read(folder).settings();
            List<Integer> its = stored.engines().stream()
                    .map(engine -> position(engine, engines, run))
                    .toList();
            Pass pass = pass(folder, wanted, its);
            Settings asked = pass.manifest.settings();
            stored.with(stored.rounds(), asked.engines()).difference(asked).ifPresent(difference -> {
                throw RunFolder.holdsAnother(run, difference);
            });
            if (stored.rounds() < asked.rounds() || !RunFolder.isFinished(folder, folder, Shard.WHOLE)) {
                passes.add(pass);
            }
            missing.removeAll(its);
            ofFirst = ofFirst.isEmpty() ? its : ofFirst;
        }
        if (!missing.isEmpty()) {
            missing.add(
                    0,
                    ofFirst.stream()
                            .filter(engine -> baseline.equals(
                                    Optional.of(engines.get(engine).name())))
                            .findFirst()
                            .orElse(ofFirst.get(0)));
            passes.add(pass(folder(run, added.size() + 1), wanted, missing));
        }
        return passes;
    }

    private static int position(SubjectRecord stored, List<SubjectRecord> wanted, Path run) {
        return IntStream.range(0, wanted.size())
                .filter(i -> wanted.get(i).name().equals(stored.name())
                        && wanted.get(i).definition().equals(stored.definition())
                        && wanted.get(i).jvmOptions().equals(stored.jvmOptions()))
                .findFirst()
                .orElseThrow(() -> RunFolder.holdsAnother(
                        run, "it has " + stored.name() + ", which is now missing, changed or under another label"));
    }

    private static Pass pass(Path folder, Manifest wanted, List<Integer> engines) {
        Settings settings = wanted.settings();
        List<SubjectRecord> records =
                engines.stream().map(settings.engines()::get).toList();
        return new Pass(folder, wanted.withSettings(settings.with(settings.rounds(), records)), engines);
    }
}
