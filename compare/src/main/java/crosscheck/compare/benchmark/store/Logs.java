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

    private final List<String> engines;
    private final CsvLog results;
    private final CsvLog workers;
    private final BoardLog boards;
    private String source = "";
    private String sourceCell = "";

    Logs(Path folder, Settings settings) throws IOException {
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
        if (!trial.origin().source().equals(source)) {
            source = trial.origin().source();
            sourceCell = Phrases.spreadsheetCell(source);
        }
        for (int engine = 0; engine < engines.size(); engine++) {
            Answer answer = trial.ruling().answers().get(engine);
            Cost cost = answer.cost();
            boolean timed = answer.status().isTried() && !cost.batchMean();
            boolean counted = cost.nodes() != Cost.UNCOUNTED;
            results.append(
                    sourceCell,
                    Long.toString(trial.origin().line()),
                    Phrases.spreadsheetCell(trial.origin().name()),
                    Integer.toString(trial.puzzle() + 1),
                    Integer.toString(trial.round() + 1),
                    engines.get(engine),
                    answer.status().toString(),
                    Integer.toString(answer.solutions()),
                    Boolean.toString(answer.exhausted()),
                    Integer.toString(trial.ruling().proved()),
                    timed ? Long.toString(cost.buildNanos()) : "",
                    timed ? Long.toString(cost.searchNanos()) : "",
                    cost.batchMean() ? Long.toString(cost.nanos()) : "",
                    counted ? Long.toString(cost.nodes()) : "",
                    counted ? Long.toString(cost.deadEnds()) : "",
                    Phrases.spreadsheetCell(answer.fault()),
                    trial.board().map(PuzzleJson::write).orElse(""),
                    trial.board()
                            .flatMap(board -> answer.exhibit())
                            .map(Logs::numbers)
                            .orElse(""),
                    Integer.toString(trial.givens().count()),
                    Integer.toString(trial.givens().cells()));
        }
    }

    /** In brackets, or a spreadsheet would round a grid as if it were one number. */
    private static String numbers(Grid grid) {
        return Arrays.toString(grid.toBytes()).replace(",", "");
    }

    void append(int engine, int round, WorkerCost worker) throws IOException {
        workers.append(
                engines.get(engine),
                Integer.toString(round + 1),
                Long.toString(worker.startNanos()),
                Long.toString(worker.warmUpNanos()),
                Boolean.toString(worker.steady()),
                known(worker.peakBytes()),
                known(worker.cpuNanos()),
                known(worker.pipeNanos()),
                Long.toString(worker.othersPercent()));
        workers.flush();
    }

    private static String known(long figure) {
        return figure == 0 ? "" : Long.toString(figure);
    }

    /** Adds what a folder's logs hold to the results. */
    static void replay(Path folder, Results into) throws IOException {
        List<String> engines = engineCells(into.manifest().settings());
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
                rows -> {
                    CsvRecord row = rows.get(0);
                    if (!engines.contains(row.getField(0))) {
                        throw new BadInputException("this run has no engine '" + row.getField(0) + "'");
                    }
                    into.add(
                            engines.indexOf(row.getField(0)),
                            new WorkerCost(
                                    number(row, 2),
                                    number(row, 3),
                                    Boolean.parseBoolean(row.getField(4)),
                                    number(row, 5),
                                    number(row, 6),
                                    number(row, 7),
                                    number(row, 8)));
                });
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
        try (results;
                boards) {
            workers.close();
        }
    }
}
