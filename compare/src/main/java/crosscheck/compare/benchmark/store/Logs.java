package crosscheck.compare.benchmark.store;

import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Ruling;
import crosscheck.compare.judge.Status;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.worker.WorkerCost;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Origin;
import crosscheck.puzzles.format.PuzzleJson;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The logs of a run folder: results.csv has a row per puzzle, round and engine; workers.csv, one per process; and the {@link BoardLog}. */
final class Logs implements Closeable {
    private static final String RESULTS = "results.csv";
    private static final String WORKERS = "workers.csv";
    private static final List<String> RESULT_COLUMNS = List.of(
            "input",
            "line",
            "name",
            "puzzle",
            "round",
            "engine",
            "status",
            "solutions",
            "exhausted",
            "proved_solutions",
            "build_ns",
            "search_ns",
            "batch_mean_ns",
            "nodes",
            "dead_ends",
            "fault",
            "board",
            "answer",
            "givens",
            "cells");
    private static final List<String> WORKER_COLUMNS = List.of(
            "engine", "round", "start_ns", "warm_up_ns", "steady", "peak_bytes", "cpu_ns", "pipe_ns", "others_percent");

    /** Before format 3, the logs had only so many of these columns. */
    private static final int OLD_RESULT_COLUMNS = 18;

    private static final int OLD_WORKER_COLUMNS = 6;

    final Path folder;
    private final Closeable lock;
    private final List<String> engines;
    private final CsvLog results;
    private final CsvLog workers;
    private final BoardLog boards;

    /** Opens the logs of a folder whose lock is held. Closing them releases it. */
    Logs(Path folder, Settings settings, Closeable lock) throws IOException {
        this.folder = folder;
        this.lock = lock;
        engines = engineCells(settings);
        results = new CsvLog(folder.resolve(RESULTS), RESULT_COLUMNS, engines.size());
        workers = new CsvLog(folder.resolve(WORKERS), WORKER_COLUMNS, 1);
        boards = new BoardLog(folder, settings);
    }

    private static List<String> engineCells(Settings settings) {
        return settings.engines().stream()
                .map(engine -> Phrases.spreadsheetCell(engine.name()))
                .toList();
    }

    void append(List<Trial> trials, List<Puzzle> solved) throws IOException {
        boards.append(trials, solved);
        for (Trial trial : trials) {
            append(trial);
        }
        results.flush();
    }

    private void append(Trial trial) throws IOException {
        String source = Phrases.spreadsheetCell(trial.origin().source());
        for (int engine = 0; engine < engines.size(); engine++) {
            Answer answer = trial.ruling().answers().get(engine);
            Cost cost = answer.cost();
            boolean timed = answer.status().isTried() && !cost.batchMean();
            boolean counted = cost.nodes() != Cost.UNCOUNTED;
            results.append(
                    source,
                    trial.origin().line(),
                    Phrases.spreadsheetCell(trial.origin().name()),
                    trial.puzzle() + 1,
                    trial.round() + 1,
                    engines.get(engine),
                    answer.status(),
                    answer.solutions(),
                    answer.exhausted(),
                    trial.ruling().proved(),
                    timed ? cost.buildNanos() : "",
                    timed ? cost.searchNanos() : "",
                    cost.batchMean() ? cost.nanos() : "",
                    counted ? cost.nodes() : "",
                    counted ? cost.deadEnds() : "",
                    Phrases.spreadsheetCell(answer.fault()),
                    trial.board().map(PuzzleJson::write).orElse(""),
                    trial.board()
                            .flatMap(board -> answer.exhibit())
                            .map(Logs::numbers)
                            .orElse(""),
                    trial.givens().count(),
                    trial.givens().cells());
        }
    }

    /** In brackets, or a spreadsheet would round a grid as if it were one number. */
    private static String numbers(Grid grid) {
        return Arrays.toString(grid.toBytes()).replace(",", "");
    }

    void append(int engine, int round, WorkerCost worker) throws IOException {
        workers.append(
                engines.get(engine),
                round + 1,
                worker.startNanos(),
                worker.warmUpNanos(),
                worker.steady(),
                known(worker.peakBytes()),
                known(worker.cpuNanos()),
                known(worker.pipeNanos()),
                worker.othersPercent());
        workers.flush();
    }

    private static Object known(long figure) {
        return figure == 0 ? "" : figure;
    }

    /** Adds what a folder's logs hold to the results. */
    static void replay(Path folder, Results into) throws IOException {
        List<String> engines = engineCells(into.settings());
        boolean isOld = into.manifest().format() < 3;
        into.addFolder(folder);
        CsvLog.read(
                folder.resolve(RESULTS),
                isOld ? RESULT_COLUMNS.subList(0, OLD_RESULT_COLUMNS) : RESULT_COLUMNS,
                engines.size(),
                rows -> into.add(trial(rows, engines)));
        CsvLog.read(
                folder.resolve(WORKERS),
                isOld ? WORKER_COLUMNS.subList(0, OLD_WORKER_COLUMNS) : WORKER_COLUMNS,
                1,
                rows -> addWorker(rows.get(0), engines, into));
    }

    private static void addWorker(CsvRecord row, List<String> engines, Results into) {
        int engine = engines.indexOf(row.getField(0));
        if (engine < 0) {
            throw new BadInputException("this run has no engine '" + row.getField(0) + "'");
        }
        boolean steady = Boolean.parseBoolean(row.getField(4));
        into.add(
                engine,
                new WorkerCost(
                        number(row, 2),
                        number(row, 3),
                        steady,
                        number(row, 5),
                        number(row, 6),
                        number(row, 7),
                        number(row, 8)));
    }

    private static Trial trial(List<CsvRecord> rows, List<String> engines) {
        CsvRecord first = rows.get(0);
        List<Answer> answers = new ArrayList<>();
        for (CsvRecord row : rows) {
            if (!row.getField(5).equals(engines.get(answers.size()))
                    || number(row, 3) != number(first, 3)
                    || number(row, 4) != number(first, 4)) {
                throw new BadInputException("a row is missing or out of order");
            }
            answers.add(answer(row));
        }
        return new Trial(
                (int) number(first, 3) - 1,
                (int) number(first, 4) - 1,
                new Origin(CsvLog.text(first.getField(0)).intern(), number(first, 1), CsvLog.text(first.getField(2))),
                new Trial.Givens((int) number(first, 18), (int) number(first, 19)),
                Optional.of(first.getField(16))
                        .filter(board -> !board.isEmpty())
                        .map(PuzzleJson::read),
                new Ruling(answers, (int) number(first, 9)));
    }

    private static Answer answer(CsvRecord row) {
        Cost cost = new Cost(
                number(row, 10),
                number(row, 11) + number(row, 12),
                !row.getField(12).isEmpty(),
                counter(row, 13),
                counter(row, 14));
        Optional<Grid> exhibit =
                Optional.of(row.getField(17)).filter(grid -> !grid.isEmpty()).map(Logs::grid);
        Status status = Status.valueOf(row.getField(6).toUpperCase(Locale.ROOT).replace('-', '_'));
        // The fingerprint served the ruling, and is not kept.
        return new Answer(
                status,
                (int) number(row, 7),
                Boolean.parseBoolean(row.getField(8)),
                0,
                exhibit,
                cost,
                CsvLog.text(row.getField(15)));
    }

    private static Grid grid(String numbers) {
        int[] digits = Pattern.compile("-?\\d+")
                .matcher(numbers)
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        return Grid.of(digits.length, cell -> digits[cell]);
    }

    private static long counter(CsvRecord row, int column) {
        return row.getField(column).isEmpty() ? Cost.UNCOUNTED : number(row, column);
    }

    private static long number(CsvRecord row, int column) {
        return column >= row.getFieldCount() || row.getField(column).isEmpty()
                ? 0
                : Long.parseLong(row.getField(column));
    }

    @Override
    public void close() throws IOException {
        try (lock;
                results;
                boards) {
            workers.close();
        }
    }
}
