package crosscheck.compare.validate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Fixtures;
import crosscheck.compare.benchmark.run.Races;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.judge.Status;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.compare.runner.compiled.SourceCompiler;
import crosscheck.compare.runner.source.SourceFinder;
import crosscheck.compare.validate.hints.Hint;
import crosscheck.compare.validate.output.Narrative;
import crosscheck.compare.validate.output.Row;
import crosscheck.compare.validate.output.Snippets;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.validate.session.Fault;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(1);
    private static final Validator VALIDATOR = new Validator(List.of(), false, TIMEOUT);
    private static final Validator ANY_BOARD = new Validator(List.of(), true, TIMEOUT);
    private static final Consumer<String> NOTICES = System.err::println;

    @TempDir
    Path folder;

    static Stream<Specimen> specimens() {
        return Stream.concat(Specimen.RIGHT.stream(), Specimen.WRONG.stream());
    }

    @ParameterizedTest
    @MethodSource("specimens")
    void validateAndCompareBothPassARightSolverAndFailAWrongOne(Specimen specimen) throws Exception {
        Path file = specimen.writeIn(folder);
        assertJudgedAlike(file, Specimen.RIGHT.contains(specimen), specimen.hint());
    }

    /** {@code compare} gets the puzzles that {@code validate} found, or for a right solver, one of each small kind. */
    private void assertJudgedAlike(Path file, boolean isRight, Hint hint) throws Exception {
        Subject subject = SourceFinder.at(file).subject("");
        List<Case> asked = new ArrayList<>();
        Status expected = Status.ANSWERED;
        if (isRight) {
            Result result = VALIDATOR.validate(subject, NOTICES);
            assertThat(result.verdict()).as("%s", result).isEqualTo(Verdict.PASS);
            Seeds.cases().forEach((category, cases) -> {
                if (category.isSmall() && !category.isImproper()) {
                    asked.add(cases.get(0));
                }
            });
        } else {
            Failure failure = failure(VALIDATOR, subject, file);
            assertThat(failure.hint()).isEqualTo(Optional.ofNullable(hint));
            Collections.nCopies(
                            failure.reproducer().runs(), failure.reproducer().sequence())
                    .forEach(asked::addAll);
            expected = switch (failure.fault().kind()) {
                case CRASH -> Status.CRASH;
                case HANG -> Status.TIMEOUT;
                default -> Status.WRONG;
            };
        }
        String puzzles = asked.stream()
                .map(one -> one.text() + "," + one.solution() + "\n")
                .collect(joining("", "puzzle,solution\n", ""));
        Results race = Races.alone(puzzles, folder.resolve("run"), subject);

        assertThat(race.puzzles().mapToObj(race.series().get(0)::status))
                .contains(expected)
                .isSubsetOf(expected, Status.ANSWERED);
    }

    @ParameterizedTest
    @Tag("shared")
    @CsvSource({
        "right-plain,",
        "right-chatty,",
        "right-packaged,",
        "wrong-endless,",
        "wrong-box-index, BOX_INDEX",
        "wrong-digit-offset, DIGIT_OFFSET",
        "wrong-dot-as-digit, DOT_AS_DIGIT",
        "wrong-ignores-givens, GIVENS_IGNORED",
        "wrong-never-stops, NEVER_STOPS",
        "wrong-solves-a-copy, SOLVES_A_COPY",
        "wrong-stale-box-table, STALE_BOX",
        "wrong-static-state, STATIC_STATE"
    })
    void theSharedSolversGetTheirVerdictsAndHints(String name, Hint hint) throws Exception {
        assertJudgedAlike(Fixtures.shared("solvers/" + name + "/Solution.java"), name.startsWith("right"), hint);
    }

    @Test
    void anEndlessLoopIsShrunkAndItsLineIsNamed() throws IOException {
        Subject endless = SourceFinder.at(Specimen.doing("while (open.size() > 1) {} fill(board, 0);")
                        .writeIn(folder))
                .subject("");
        Failure failure = new Validator(List.of(), false, Duration.ofSeconds(1))
                .validate(endless, NOTICES)
                .failures()
                .get(0);
        assertThat(failure.fault().kind()).isEqualTo(Fault.Kind.HANG);
        assertThat(failure.fault().reply().detail().line()).isEqualTo(11);
        assertThat(failure.reproducer().last().isSmall()).isTrue();
    }

    @Test
    void aLoopThatOnlyLargePuzzlesReachFailsIfItChangesNothing() throws IOException {
        Result result = validate(
                VALIDATOR,
                Specimen.doing("while (open.size() > 52) {} fill(board, 0);").writeIn(folder));
        Failure failure = result.failures().get(0);
        assertThat(failure.fault().reply().detail())
                .hasToString("it is stuck in a loop that changes nothing at Solution.java:11");
        assertThat(failure.reproducer().last().blanks()).hasSize(53);
    }

    /** The first is stuck on ordinary puzzles. The second only on sparse ones, but it is quick on all others. */
    @ParameterizedTest
    @ValueSource(ints = {52, 61})
    void oneThatMayBeWorkIsNoPass(int blanks) throws IOException {
        Result result = validate(
                new Validator(List.of(), false, Duration.ofSeconds(2)),
                Specimen.doing(
                                "for (int turns = 0; open.size() > " + blanks + "; ) turns++;"
                                        + " var grid = QUICK.solve(crosscheck.puzzles.Puzzle.of(crosscheck.puzzles.Layout.classic(9), crosscheck.puzzles.Grid.of(81, i -> Math.max(0, board[i / 9][i % 9] - '0')))).get();"
                                        + " for (int i : open) board[i / 9][i % 9] = (char) ('0' + grid.digit(i)); } static final crosscheck.puzzles.Solver QUICK = new crosscheck.handwritten.bitboard.BitboardSolver(); {")
                        .writeIn(folder));
        assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(result.doubts()).singleElement().asString().contains("sat at Solution.java:11");
    }

    @Test
    void aSlowSolverThatIsCutOffOnALargePuzzleStillPasses() throws IOException {
        Result result = validate(
                VALIDATOR,
                Specimen.doing(
                                "java.util.concurrent.locks.LockSupport.parkNanos(open.size() > 60 ? 9_000_000_000L : 1_000_000); fill(board, 0);")
                        .writeIn(folder));
        assertThat(result.verdict()).isEqualTo(Verdict.PASS);
        assertThat(result.slow()).anyMatch(note -> note.startsWith("20 givens or fewer: 12 of 12"));
    }

    @ParameterizedTest
    @CsvSource({"found + 1, PASS", "found == 1 ? 3 : found + 1, FAIL"})
    void aCounterIsHeldToItsCounts(String result, Verdict verdict) throws IOException {
        String counting = "int found; public int solveCount(char[][] board) {";
        Path file = Specimen.of(
                        "masks",
                        "public void solveSudoku(char[][] board) {",
                        "static " + counting + " found = 0;",
                        "search(board);\n    }",
                        "search(board); return found; }",
                        "if (best < 0) return true;",
                        "if (best < 0) { found = " + result + "; return false; }")
                .writeIn(folder);
        assertThat(validate(new Validator(List.of(), false, Duration.ofSeconds(1)), file)
                        .verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        System.exit(0);               | it called System.exit at Solution.java:11
        Runtime.getRuntime().halt(7); | its process exited with status 7
        """)
    void aSolverThatEndsItsProcessFails(String statement, String detail) throws IOException {
        Result result = validate(VALIDATOR, Specimen.doing(statement).writeIn(folder));
        assertThat(result.failures().get(0).fault().reply().detail()).hasToString(detail);
    }

    @Test
    void aSolverThatFillsItsHeapIsUntested() throws IOException {
        Result result = validate(
                VALIDATOR,
                Specimen.doing("for (var all = new ArrayList<long[]>(); ; ) all.add(new long[100_000]);")
                        .writeIn(folder));
        assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(result.doubts()).singleElement().asString().startsWith("it ran out of memory at Solution.java:11");
    }

    private static Result validate(Validator validator, Path file) throws IOException {
        return validator.validate(SourceFinder.at(file).subject(""), NOTICES);
    }

    @Test
    void nothingThatASolverStartedOutlivesIt() throws IOException {
        Path pid = folder.resolve("pid");
        Specimen parent = Specimen.of(
                "masks",
                "static int free",
                "static { try { java.nio.file.Files.writeString(java.nio.file.Path.of(\"" + pid
                        + "\"), \"\" + new ProcessBuilder(\"sleep\", \"60\").start().pid()); }"
                        + " catch (Exception e) { throw new Error(e); } } static int free");
        Reproducer example = new Reproducer(List.of(Case.of(PuzzleReader.parse(Fixtures.EXAMPLE))), 1);
        assertThat(VALIDATOR
                        .replay(SourceFinder.at(parent.writeIn(folder)).subject(""), List.of(example), NOTICES)
                        .right())
                .isOne();
        // A process that nobody has reaped yet still has a handle, but no command.
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid)))
                        .flatMap(child -> child.info().command()))
                .isEmpty();
    }

    @Test
    void boardsWithNoSolutionAreAskedOnlyOnRequest() throws Exception {
        Path file = Specimen.of("iterative", "if (at < 0) return null;", "").writeIn(folder);
        assertThat(validate(VALIDATOR, file).verdict()).isEqualTo(Verdict.PASS);
        assertThat(failure(ANY_BOARD, SourceFinder.at(file).subject(""), file)
                        .reproducer()
                        .last()
                        .solutions())
                .isEmpty();
    }

    @Test
    void anyBoardLetsAMethodThrowForNoneButHoldsASolverToItsCounts() throws Exception {
        Path throwing = Specimen.doing("if (!fill(board, 0)) throw new IllegalArgumentException();")
                .writeIn(folder);
        assertThat(validate(ANY_BOARD, throwing).verdict()).isEqualTo(Verdict.PASS);
        assertThat(validate(ANY_BOARD, Specimen.of("contract").writeIn(folder)).verdict())
                .isEqualTo(Verdict.PASS);
        Path stopsEarly =
                Specimen.of("contract", "run(limit,", "run(Math.min(limit, 2),").writeIn(folder);
        assertThat(failure(ANY_BOARD, SourceFinder.at(stopsEarly).subject(""), stopsEarly)
                        .fault()
                        .kind())
                .isEqualTo(Fault.Kind.WRONG_COUNT);
    }

    /** The one failure of a solver, after checking that the JUnit test printed for it compiles and fails. */
    private Failure failure(Validator validator, Subject submission, Path file) throws Exception {
        Result result = validator.validate(submission, NOTICES);
        assertThat(result.failures()).hasSize(1);
        Failure failure = result.failures().get(0);
        // These would leave a thread spinning in this JVM, or a file in its folder.
        if (failure.fault().isHang() || Files.readString(file).contains("mkdir")) {
            assertThat(validator
                            .replay(submission, List.of(failure.reproducer()), NOTICES)
                            .verdict())
                    .isEqualTo(Verdict.FAIL);
            return failure;
        }
        String text = new Row(
                        "it",
                        Optional.of(submission),
                        List.of(file),
                        result,
                        new Narrative(new Snippets(TIMEOUT, validator.solutionLimit())))
                .story();
        Path test = Files.writeString(
                folder.resolve("ReproducerTest.java"), text.substring(text.indexOf("mended:") + "mended:".length()));
        assertThatThrownBy(() -> run(file, test)).isInstanceOf(InvocationTargetException.class);
        if (submission.definition().startsWith("Solution.solveSudoku(char[][])")) {
            run(Specimen.of("masks").writeIn(folder.resolve("mended")), test);
        }
        return failure;
    }

    private static void run(Path solver, Path test) throws IOException, ReflectiveOperationException {
        Classes classes = SourceCompiler.compile(List.of(solver, test));
        String name = classes.names().stream()
                .filter(one -> one.endsWith("ReproducerTest"))
                .findFirst()
                .orElseThrow();
        Class<?> type = classes.newLoader().loadClass(name);
        Constructor<?> constructor = type.getDeclaredConstructor();
        Method method = type.getDeclaredMethod("solves");
        constructor.setAccessible(true);
        method.setAccessible(true);
        method.invoke(constructor.newInstance());
    }
}
