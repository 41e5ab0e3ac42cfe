package crosscheck.compare.validate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Fixtures;
import crosscheck.compare.compile.Classes;
import crosscheck.compare.compile.SourceCompiler;
import crosscheck.compare.submission.Sources;
import crosscheck.compare.submission.Submission;
import crosscheck.compare.validate.exam.Fault;
import crosscheck.compare.validate.hint.Hint;
import crosscheck.compare.validate.output.Narrative;
import crosscheck.compare.validate.output.Row;
import crosscheck.compare.validate.output.Snippets;
import crosscheck.compare.validate.suite.Case;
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
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ValidatorTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final Validator VALIDATOR = new Validator(List.of(), false, TIMEOUT);
    private static final Validator ANY_BOARD = new Validator(List.of(), true, TIMEOUT);
    /** One of each form, and the commonest ways to a hint. The other specimens are left to CI. */
    private static final Set<String> ALWAYS = Set.of(
            "private-int-scanning",
            "stale-box",
            "never-stops",
            "box-number",
            "one-mask-not-reset",
            "contract-forgets-the-puzzle");

    @TempDir
    Path folder;

    static Stream<Specimen> always() {
        return specimens().filter(specimen -> ALWAYS.contains(specimen.name()));
    }

    static Stream<Specimen> others() {
        return specimens().filter(specimen -> !ALWAYS.contains(specimen.name()));
    }

    private static Stream<Specimen> specimens() {
        return Stream.concat(Specimen.RIGHT.stream(), Specimen.WRONG.stream());
    }

    @ParameterizedTest
    @MethodSource("always")
    void aRightSolverPassesAndAWrongOneFailsWithItsHint(Specimen specimen) throws Exception {
        Path file = specimen.writeIn(folder);
        if (Specimen.RIGHT.contains(specimen)) {
            Result result = VALIDATOR.validate(Sources.at(file).submission());
            assertThat(result.verdict()).as("%s", result).isEqualTo(Result.Verdict.PASS);
        } else {
            assertThat(failure(VALIDATOR, file).hint()).isEqualTo(Optional.ofNullable(specimen.hint()));
        }
    }

    @ParameterizedTest
    @MethodSource("others")
    @Tag("system")
    void soDoUnusualSolversAndSubtleMistakes(Specimen specimen) throws Exception {
        aRightSolverPassesAndAWrongOneFailsWithItsHint(specimen);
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
        "wrong-ignores-givens, GIVENS_OVERWRITTEN",
        "wrong-never-stops, NEVER_STOPS",
        "wrong-solves-a-copy, SOLVES_A_COPY",
        "wrong-stale-box-table, STALE_BOX",
        "wrong-static-state, STATIC_STATE"
    })
    void theSharedSolversGetTheirVerdictsAndHints(String name, Hint hint) throws Exception {
        Path file = Fixtures.shared("solvers/" + name + "/Solution.java");
        if (name.startsWith("right")) {
            assertThat(VALIDATOR.validate(Sources.at(file).submission()).verdict())
                    .isEqualTo(Result.Verdict.PASS);
        } else {
            assertThat(failure(VALIDATOR, file).hint()).isEqualTo(Optional.ofNullable(hint));
        }
    }

    @Test
    @Tag("system")
    void anEndlessLoopIsShrunkAndItsLineIsNamed() throws IOException {
        Submission endless = Sources.at(Specimen.doing("while (open.size() > 1) {} fill(board, 0);")
                        .writeIn(folder))
                .submission();
        Failure failure = new Validator(List.of(), false, Duration.ofSeconds(1))
                .validate(endless)
                .failures()
                .get(0);
        assertThat(failure.fault().kind()).isEqualTo(Fault.Kind.HANG);
        assertThat(failure.fault().line()).isEqualTo(11);
        assertThat(failure.reproducer().last().isSmall()).isTrue();
    }

    @Test
    void aTimeOutOnALargePuzzleIsOnlySlow() throws IOException {
        Submission slow = Sources.at(Specimen.doing("while (open.size() > 60) {} fill(board, 0);")
                        .writeIn(folder))
                .submission();
        Result result = VALIDATOR.validate(slow);
        assertThat(result.verdict()).isEqualTo(Result.Verdict.PASS);
        assertThat(result.slow()).anyMatch(note -> note.startsWith("20 givens or fewer: 12 of 12"));
    }

    @ParameterizedTest
    @Tag("system")
    @CsvSource(delimiter = '|', textBlock = """
            System.exit(0);                                   | exited with status 0: System.exit at Solution.java:11
            Runtime.getRuntime().halt(7);                     | exited with status 7
            for (var all = new ArrayList<long[]>(); ; ) all.add(new long[100_000]); | OutOfMemoryError
            """)
    void aSolverThatEndsItsProcessOrFillsItsHeapFails(String statement, String message) throws IOException {
        Result result = VALIDATOR.validate(
                Sources.at(Specimen.doing(statement).writeIn(folder)).submission());
        assertThat(result.failures().get(0).fault().message()).contains(message);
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
                        .replay(Sources.at(parent.writeIn(folder)).submission(), List.of(example))
                        .right())
                .isOne();
        // A process that nobody has reaped yet still has a handle, but no command.
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid)))
                        .flatMap(child -> child.info().command()))
                .isEmpty();
    }

    @Test
    @Tag("system")
    void boardsWithNoSolutionAreAskedOnlyOnRequest() throws Exception {
        Path file = Specimen.of("iterative", "if (at < 0) return null;", "").writeIn(folder);
        assertThat(VALIDATOR.validate(Sources.at(file).submission()).verdict()).isEqualTo(Result.Verdict.PASS);
        assertThat(failure(ANY_BOARD, file).reproducer().last().solutions()).isEmpty();
    }

    @Test
    @Tag("system")
    void anyBoardLetsAMethodThrowForNoneButHoldsASolverToItsCounts() throws Exception {
        Path throwing = Specimen.doing("if (!fill(board, 0)) throw new IllegalArgumentException();")
                .writeIn(folder);
        assertThat(ANY_BOARD.validate(Sources.at(throwing).submission()).verdict())
                .isEqualTo(Result.Verdict.PASS);
        assertThat(ANY_BOARD
                        .validate(Sources.at(Specimen.of("contract").writeIn(folder))
                                .submission())
                        .verdict())
                .isEqualTo(Result.Verdict.PASS);
        Path stopsEarly =
                Specimen.of("contract", "run(limit,", "run(Math.min(limit, 2),").writeIn(folder);
        assertThat(failure(ANY_BOARD, stopsEarly).fault().kind()).isEqualTo(Fault.Kind.WRONG_COUNT);
    }

    /** The one failure of a solver, after checking that the JUnit test printed for it compiles and fails. */
    private Failure failure(Validator validator, Path file) throws Exception {
        Submission submission = Sources.at(file).submission();
        Result result = validator.validate(submission);
        assertThat(result.failures()).hasSize(1);
        Failure failure = result.failures().get(0);
        // These would leave a thread spinning in this JVM, or a file in its folder.
        if (failure.fault().isHang() || Files.readString(file).contains("mkdir")) {
            assertThat(validator
                            .replay(submission, List.of(failure.reproducer()))
                            .verdict())
                    .isEqualTo(Result.Verdict.FAIL);
            return failure;
        }
        String text = new Narrative(new Snippets(TIMEOUT, validator.solutionLimit()))
                .of(List.of(new Row("it", Optional.of(submission), List.of(file), result)));
        Path test = Files.writeString(
                folder.resolve("ReproducerTest.java"), text.substring(text.indexOf("mended:") + "mended:".length()));
        assertThatThrownBy(() -> run(file, test)).isInstanceOf(InvocationTargetException.class);
        if (submission.entry().toString().equals("Solution.solveSudoku(char[][])")) {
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
