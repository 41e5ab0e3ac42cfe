package crosscheck.compare.validate.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The bundled 9x9 puzzles, which {@link SeedSearch} found. Each is asked as it is, relabelled, and rotated. */
public final class Seeds {
    static final Layout LAYOUT = Layout.classic(9);

    private Seeds() {}

    /** The cases of every family but {@link Family#OWN}. */
    public static Map<Family, List<Case>> cases() {
        Map<Family, List<Case>> cases = new EnumMap<>(Family.class);
        List<String> lines = file().lines().toList();
        for (Family family : EnumSet.complementOf(EnumSet.of(Family.OWN))) {
            String prefix = family.key() + " ";
            cases.put(
                    family,
                    lines.stream()
                            .filter(line -> line.startsWith(prefix))
                            .flatMap(line -> forms(puzzle(line.substring(prefix.length()))).stream())
                            .distinct()
                            .map(Case::of)
                            .toList());
        }
        return cases;
    }

    static String file() {
        try (InputStream bytes = requireNonNull(Seeds.class.getResourceAsStream("seeds.txt"))) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
