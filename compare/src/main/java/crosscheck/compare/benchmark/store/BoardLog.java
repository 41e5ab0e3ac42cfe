package crosscheck.compare.benchmark.store;

import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** boards.csv has each board as it was solved: once for each puzzle, or with {@code --shuffle} for each round. */
public final class BoardLog implements Closeable {
    private static final String FILE = "boards.csv";
    private static final List<String> COLUMNS = List.of("puzzle", "round", "board");

    /** A puzzle in a round, both from 0. */
    public record Key(int puzzle, int round) {}

    private final CsvLog log;
    private final boolean everyRound;

    /** Boards are logged before their results, so those that have none are cut off. */
    BoardLog(Path folder, Results soFar) throws IOException {
        everyRound = soFar.settings().shuffle();
        long logged = everyRound
                ? soFar.trialsRun()
                : soFar.puzzles().filter(puzzle -> soFar.roundsRun(puzzle) > 0).count();
        log = new CsvLog(folder.resolve(FILE), COLUMNS, 1, logged);
    }

    void append(List<Trial> trials, List<Puzzle> boards) throws IOException {
        for (int i = 0; i < trials.size(); i++) {
            Trial trial = trials.get(i);
            if (everyRound || trial.round() == 0) {
                log.append(trial.puzzle() + 1, trial.round() + 1, PuzzleJson.write(boards.get(i)));
            }
        }
        log.flush();
    }

    static Map<Key, String> read(List<Path> folders, Set<Key> wanted) throws IOException {
        Map<Key, String> boards = new HashMap<>();
        for (Path folder : folders) {
            CsvLog.read(folder.resolve(FILE), COLUMNS, 1, rows -> {
                CsvLog.Row row = rows.get(0);
                Key key = new Key((int) row.number("puzzle") - 1, (int) row.number("round") - 1);
                if (wanted.contains(key)) {
                    boards.put(key, row.cell("board"));
                }
            });
        }
        return boards;
    }

    @Override
    public void close() throws IOException {
        log.close();
    }
}
