package crosscheck.compare.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Task;
import crosscheck.compare.results.Journal;
import crosscheck.compare.results.Manifest;
import crosscheck.compare.results.Results;
import crosscheck.compare.results.Settings;
import crosscheck.compare.results.Shard;
import crosscheck.compare.worker.Contestant;
import crosscheck.compare.worker.Recipe;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Runs contestants that the command line cannot name. */
public final class Races {
    private Races() {}

    public static Contestant engine(Engine engine) {
        return contestant(engine.toString(), new Recipe.BuiltIn(engine, List.of()));
    }

    public static Contestant contestant(String name, Recipe recipe) {
        return new Contestant(name, recipe, Contestant.withDefaults(List.of("-XX:TieredStopAtLevel=1")));
    }

    /** Two rounds of the task {@code unique}, with a time limit of two seconds, into a run folder. */
    public static Results run(String puzzles, Duration warmUp, Path folder, Contestant... contestants)
            throws IOException {
        Workload workload = new Workload(0, 1);
        workload.add(
                "puzzles",
                "",
                PuzzleReader.open(new ByteArrayInputStream(puzzles.getBytes(UTF_8)), "puzzles", ReadOptions.DEFAULT),
                fault -> {});
        List<Settings.Entrant> entrants = Arrays.stream(contestants)
                .map(each -> new Settings.Entrant(each.name(), each.recipe().definition(), each.jvmOptions()))
                .toList();
        Settings settings =
                new Settings(Task.UNIQUE, 2, Duration.ofSeconds(2), warmUp, 2, false, 0, 1, entrants, false);
        try (Journal journal = Journal.inFolder(folder, Manifest.of(settings, workload.inputs(), Shard.WHOLE))) {
            new Race(workload, List.of(contestants), journal, (done, activity) -> {}).run();
            return journal.results();
        }
    }
}
