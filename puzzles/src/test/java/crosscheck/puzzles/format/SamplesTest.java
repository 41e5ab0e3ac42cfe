package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A sample of each format, as it is and as it might be saved or damaged. */
class SamplesTest {
    private static final JsonNode EXPECTED = JsonMapper.shared().readTree(bytes("expected.json"));

    static List<String> samples() {
        return List.copyOf(EXPECTED.propertyNames());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachSampleHoldsThePuzzlesThatItsSolutionsSolve(String name) {
        List<Entry> entries = read(bytes(name));
        assertThat(entries).hasSize(EXPECTED.get(name).size());
        for (int i = 0; i < entries.size(); i++) {
            String expected = EXPECTED.get(name).get(i).asString();
            if (entries.get(i) instanceof Entry.Valid valid) {
                Grid solution = grid(expected, valid.alphabet());
                assertThat(Checker.check(valid.puzzle(), solution)).isEmpty();
                assertThat(valid.storedSolution().orElse(solution)).isEqualTo(solution);
                assertThat(valid.puzzle()).isNotEqualTo(Puzzle.empty(Layout.classic(9)));
            } else {
                assertThat(expected).isEqualTo("invalid");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void gzipLineEndingsTitlesAndEmptyLinesChangeNothing(String name) throws IOException {
        byte[] original = bytes(name);
        String text = new String(original, name.startsWith("powershell") ? StandardCharsets.UTF_16 : UTF_8)
                .replace("\ufeff", "")
                .replace("\r\n", "\n");
        List<byte[]> copies = List.of(
                gzip(original),
                text.replace("\n", "\r").getBytes(UTF_8),
                text.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16),
                ("\n\n" + text.replace("\n", name.startsWith("spaces") ? "\n" : "\n\n") + "\n\n").getBytes(UTF_8),
                ("# a comment\n" + text).getBytes(UTF_8),
                ("My puzzles of 3 May\n\n" + text).getBytes(UTF_8),
                text.replace("\n", "  \n").getBytes(UTF_8));
        for (byte[] copy : copies) {
            assertThat(puzzles(copy)).as(new String(copy, UTF_8)).isEqualTo(puzzles(original));
        }
    }

    @Property(tries = 1500, seed = "3")
    void damageGivesAPuzzleOrARefusalAndNothingElse(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] bytes = random.nextInt(5) == 0
                ? variantJson(random)
                : bytes(samples().get(random.nextInt(samples().size())));
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            bytes = damage(random.nextInt(40) == 0 ? gzip(bytes) : bytes, random);
        }
        ReadOptions options = List.of(ReadOptions.DEFAULT, ReadOptions.DEFAULT, Read.box("3x3"), Read.symbols("ABCD"))
                .get(random.nextInt(4));
        try {
            assertThat(Read.entries(bytes, options))
                    .allMatch(entry -> !(entry instanceof Entry.Invalid invalid)
                            || invalid.cause().length() > 10);
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageStartingWith("f");
        }
    }

    private static Grid grid(String line, Alphabet alphabet) {
        String[] cells = line.split(line.contains(" ") ? " " : "(?<=.)(?=.)", -1);
        return Grid.of(
                cells.length,
                cell -> line.contains(" ")
                        ? Integer.parseInt(cells[cell])
                        : alphabet.symbols().indexOf(cells[cell]) + 1);
    }

    private static byte[] variantJson(Random random) {
        Layout layout = Layout.jigsaw(4, "aaababbbccddccdd".chars().toArray())
                .with(List.of(Variant.DIAGONAL), List.of(new Cage(3, List.of(0, 4))));
        String json = PuzzleJson.write(RandomPuzzles.pencilmarks(layout, random));
        return (random.nextBoolean() ? json + "\n" + json : "[" + json + ",\n" + json + "]").getBytes(UTF_8);
    }

    private static byte[] damage(byte[] bytes, Random random) {
        String text = new String(bytes, ISO_8859_1);
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + random.nextInt(random.nextInt(4) == 0 ? 400 : 3));
        String marks = "0123456789.,;:|-+\"'[]{}#%=/ \t\n\n\rxAG\u00ff";
        String replacement =
                switch (random.nextInt(4)) {
                    case 0 -> "";
                    case 1 -> text.substring(from, to).repeat(2);
                    default ->
                        marks.substring(random.nextInt(marks.length()))
                                .substring(0, 1)
                                .repeat(1 + random.nextInt(2) * random.nextInt(20));
                };
        return (text.substring(0, from) + replacement + text.substring(to)).getBytes(ISO_8859_1);
    }

    private static List<Object> puzzles(byte[] bytes) {
        return read(bytes).stream()
                .map(entry -> entry instanceof Entry.Valid valid ? valid.puzzle() : (Object) "invalid")
                .toList();
    }

    private static List<Entry> read(byte[] bytes) {
        return Read.entries(bytes, ReadOptions.DEFAULT);
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        }
        return zipped.toByteArray();
    }

    static byte[] bytes(String name) {
        try (InputStream in = SamplesTest.class.getResourceAsStream("samples/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
