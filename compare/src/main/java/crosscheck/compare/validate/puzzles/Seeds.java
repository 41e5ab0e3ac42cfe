package crosscheck.compare.validate.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.runner.Probes;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The bundled 9x9 puzzles, which {@code SeedSearch} among the tests found. Each is asked as it is, relabelled, and rotated. */
public final class Seeds {
    public static final Layout LAYOUT = Layout.classic(9);

    private Seeds() {}

    /** The cases of every bundled category. */
    public static Map<Category, List<Case>> cases() {
        Map<Category, List<Case>> cases = new EnumMap<>(Category.class);
        List<String> lines = file().lines().toList();
        for (Category category : EnumSet.range(Category.FULL, Category.NEARLY_EMPTY)) {
            String prefix = category.key() + " ";
            cases.put(
                    category,
                    lines.stream()
                            .filter(line -> line.startsWith(prefix))
                            .flatMap(line -> forms(puzzle(line.substring(prefix.length()))).stream())
                            .distinct()
                            .map(Case::of)
                            .toList());
        }
        return cases;
    }

    /** Cases for a solver that was made for another side: each cell as the one blank, then up to two fifths blank. */
    public static Map<Category, List<Case>> cases(int side) {
        Layout layout = Layout.classic(side);
        RandomGenerator random = new SplittableRandom(side);
        Map<Category, List<Case>> cases = new EnumMap<>(Category.class);
        cases.put(
                Category.ONE_BLANK,
                IntStream.range(0, layout.cellCount())
                        .mapToObj(cell -> Case.of(Probes.blanking(layout, List.of(cell), 1, random)))
                        .toList());
        cases.put(
                Category.NESTED_GUESSES,
                IntStream.range(0, 100)
                        .mapToObj(step -> Case.of(Probes.blanking(
                                layout,
                                List.of(),
                                layout.cellCount() * (100 + step) / (side <= 6 ? 250 : 500),
                                random)))
                        .toList());
        return cases;
    }

    static String file() {
        return Uncheck.get(() -> IOUtils.toString(Seeds.class.getResource("seeds.txt"), UTF_8));
    }

    private static Puzzle puzzle(String line) {
        return puzzle(cell -> Math.max(0, line.charAt(cell) - '0'));
    }

    static Puzzle puzzle(IntUnaryOperator givenAt) {
        return Puzzle.of(LAYOUT, Grid.of(LAYOUT.cellCount(), givenAt));
    }

    /** Reversing the digits sets a solver that counts down the task that the seed sets one that counts up. */
    static List<Puzzle> forms(Puzzle seed) {
        Grid givens = seed.givens();
        return List.of(
                seed,
                puzzle(cell -> (10 - givens.digit(cell)) % 10),
                puzzle(cell -> givens.digit((8 - cell % 9) * 9 + cell / 9)));
    }
}
