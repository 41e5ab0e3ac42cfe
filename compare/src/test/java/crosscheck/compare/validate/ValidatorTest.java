package crosscheck.compare.validate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Fixtures;
import crosscheck.compare.Loaded;
import crosscheck.compare.benchmark.run.Races;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.judge.Status;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.validate.hints.Hint;
import crosscheck.compare.validate.output.Narrative;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.validate.session.Fault;
import crosscheck.compare.worker.Subject;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ValidatorTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(1);
    private static final Validator VALIDATOR = new Validator(false, TIMEOUT);
    private static final Validator ANY_BOARD = new Validator(true, TIMEOUT);
    private static final Validator HASTY = new Validator(false, TIMEOUT.dividedBy(4));

    /** Source that could harm the tests' own JVM, or needs a folder of its own. */
    private static final Pattern NEEDS_A_PROCESS =
            Pattern.compile("while \\(open|turns\\+\\+|mkdir|ProcessBuilder|Executor|println|new long\\[|halt");

    @TempDir
    Path folder;

    static Stream<Specimen> specimens() {
        return Stream.concat(Specimen.RIGHT.stream(), Specimen.WRONG.stream());
    }

    @ParameterizedTest
    @MethodSource("specimens")
    void aRightSolverPassesAndAWrongOneFailsWithItsHint(Specimen specimen) throws Exception {
        judge(specimen.writeIn(folder), Specimen.RIGHT.contains(specimen), specimen.hint());
    }

    private Optional<Failure> judge(Path file, boolean isRight, Hint hint) throws Exception {
        if (isRight) {
            Result result = validate(VALIDATOR, file);
            assertThat(result.verdict()).as("%s", result).isEqualTo(Verdict.PASS);
            return Optional.empty();
        }
        Failure failure = failure(VALIDATOR, file);
        assertThat(failure.hint()).isEqualTo(Optional.ofNullable(hint));
        return Optional.of(failure);
    }

    @Test
    void compareFaultsWhatValidateFound() throws Exception {
        assertJudgedAlike(Specimen.STALE_BOX.writeIn(folder), false, Hint.STALE_BOX);
    }

    /** {@code compare} gets the puzzles that {@code validate} found, or for a right solver, one that needs a guess. */
    private void assertJudgedAlike(Path file, boolean isRight, Hint hint) throws Exception {
        Optional<Failure> failure = judge(file, isRight, hint);
        Status expected = failure.map(found -> switch (found.fault().kind()) {
                    case CRASH -> Status.CRASH;
                    case HANG -> Status.TIMEOUT;
                    default -> Status.WRONG;
                })
                .orElse(Status.ANSWERED);
        String puzzles = failure.map(found -> found.reproducer().sequence()).orElse(Seeds.of(Category.GUESS)).stream()
                .map(one -> one.text() + "," + one.solution() + "\n")
                .collect(joining("", "puzzle,solution\n", ""));
        Results race = Races.alone(puzzles, folder.resolve("run"), Loaded.solver(file));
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
    void anEndlessLoopIsShrunkAndItsLineIsNamed() throws Exception {
        Failure failure = failure(
                VALIDATOR,
                Specimen.doing("while (open.size() > 1) {} fill(board, 0);").writeIn(folder));
        assertThat(failure.fault().kind()).isEqualTo(Fault.Kind.HANG);
        assertThat(failure.fault().reply().detail().line()).isEqualTo(11);
        assertThat(failure.reproducer().last().isSmall()).isTrue();
    }

    @Test
    void aLoopThatOnlyLargePuzzlesReachFailsIfItChangesNothing() throws IOException {
        Result result = validate(
                HASTY,
                Specimen.doing("while (open.size() > 52) {} fill(board, 0);").writeIn(folder));
        Failure failure = result.failures().get(0);
        assertThat(failure.fault().reply().detail())
                .hasToString("it is stuck in a loop that changes nothing at Solution.java:11");
        assertThat(failure.reproducer().last().blanks()).hasSizeGreaterThan(52);
    }

    @Test
    void oneThatMayBeWorkIsNoPass() throws IOException {
        Result result = validate(
                HASTY,
                Specimen.doing("for (int turns = 0; open.size() > 52; ) turns++; fill(board, 0);")
                        .writeIn(folder));
        assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(result.doubts()).singleElement().asString().contains("sat at Solution.java:11");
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
        assertThat(validate(VALIDATOR, file).verdict()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        System.exit(0);               | it called System.exit at Solution.java:11
        Runtime.getRuntime().halt(7); | it called System.exit at Solution.java:11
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
        return validate(validator, Loaded.solver(file), file);
    }

    private static Result validate(Validator validator, Subject solver, Path file) throws IOException {
        boolean needsAProcess = !file.startsWith(System.getProperty("java.io.tmpdir"))
                || NEEDS_A_PROCESS.matcher(Files.readString(file)).find();
        return validator.validate(
                solver,
                needsAProcess
                        ? validator.worker(solver, Optional.empty(), notice -> {})
                        : new InProcess(solver, validator.terms(solver)));
    }

    private static Result replay(Validator validator, Subject solver, Reproducer reproducer) throws IOException {
        return validator.replay(solver, validator.worker(solver, Optional.empty(), notice -> {}), List.of(reproducer));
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
        assertThat(replay(VALIDATOR, Loaded.solver(parent.writeIn(folder)), example)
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
        assertThat(failure(ANY_BOARD, file).reproducer().last().solutions()).isEmpty();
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
        assertThat(failure(ANY_BOARD, stopsEarly).fault().kind()).isEqualTo(Fault.Kind.WRONG_COUNT);
    }

    /** The one failure of a solver, after checking that the JUnit test printed for it compiles and fails. */
    private Failure failure(Validator validator, Path file) throws Exception {
        Subject submission = Loaded.solver(file);
        Result result = validate(validator, submission, file);
        assertThat(result.failures()).hasSize(1);
        Failure failure = result.failures().get(0);
        // These would leave a thread spinning in this JVM, or a file in its folder.
        if (failure.fault().isHang() || Files.readString(file).contains("mkdir")) {
            assertThat(replay(validator, submission, failure.reproducer()).verdict())
                    .isEqualTo(Verdict.FAIL);
            return failure;
        }
        String text = new Narrative("it", submission, List.of(file), validator.terms(submission), result)
                .mark()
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
        Classes classes = Loaded.classes(solver, test);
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
