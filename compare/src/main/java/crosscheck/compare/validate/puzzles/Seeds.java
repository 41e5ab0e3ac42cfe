package crosscheck.compare.validate.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.worker.EasyPuzzles;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The bundled 9x9 puzzles, which {@code SeedSearch} among the tests found. */
public final class Seeds {
    public static final Layout LAYOUT = Layout.classic(9);

    private static final Map<Category, List<Case>> SEEDS = new ConcurrentHashMap<>();

    private Seeds() {}

    /** The seeds of a category, as they are in the file. */
    public static List<Case> of(Category category) {
        String prefix = category.key() + " ";
        return SEEDS.computeIfAbsent(category, key -> file().lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> Case.of(EasyPuzzles.parsed(line.substring(prefix.length()))))
                .toList());
    }

    /** Each seed of a category as it is, with its digits reversed, and rotated. */
    public static List<Case> inAllForms(Category category) {
        return of(category).stream()
                .flatMap(seed -> forms(seed.puzzle()).stream())
                .distinct()
                .map(Case::of)
                .toList();
    }

    static String file() {
        return Uncheck.get(() -> IOUtils.toString(Seeds.class.getResource("seeds.txt"), UTF_8));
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
