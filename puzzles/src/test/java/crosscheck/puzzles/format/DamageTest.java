package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.core.Row;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever happens to a sample on its way, no puzzle is silently lost, added or stripped of a rule. */
class DamageTest {
    private static final String MARKS = "0123456789.,;:|-+\"'[]{}#=/ \t\nxAG";

    @Property(tries = 10000, seed = "13")
    void oneDamagedCharacterChangesAtMostOneCellOrIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        String text = sample(random);
        int at = random.nextInt(text.length());
        String mark = random.nextInt(3) == 0 ? "" : String.valueOf(MARKS.charAt(random.nextInt(MARKS.length())));
        String damaged =
                text.substring(0, at) + mark + text.substring(mark.isEmpty() || random.nextBoolean() ? at + 1 : at);
        String line = text.substring(text.lastIndexOf('\n', at) + 1)
                .lines()
                .findFirst()
                .orElse("");
        // A # makes a comment of what follows it, which is then plainly gone.
        check(text, damaged, line, damaged.contains("#") ? -1 : 0);
    }

    @Property(tries = 2000, seed = "14")
    void oneLostOrDoubledLineChangesOnlyItsOwnPuzzleOrIsRefused(@ForAll long seed, @ForAll boolean lost) {
        Random random = new Random(seed);
        String text = sample(random);
        List<String> lines = new ArrayList<>(text.lines().toList());
        int at = random.nextInt(lines.size());
        String line = lines.remove(at);
        lines.addAll(at, lost ? List.of() : List.of(line, line));
        check(text, String.join("\n", lines), line, lost ? -1 : 1);
    }

    @Property(tries = 1000, seed = "15")
    void anySplitIntoChunksReadsTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        String text =
                (sample(random) + (random.nextBoolean() ? "" : "\0\n".substring(random.nextInt(2)) + sample(random)));
        byte[] bytes = text.replace("\n", random.nextBoolean() ? "\n" : "\r\n").getBytes(UTF_8);
        int longest = 1 + random.nextInt(200);
        InputStream slow = new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1 + random.nextInt(longest)));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        assertThat(read(slow)).isEqualTo(read(new ByteArrayInputStream(bytes)));
    }

    /** {@code change} is what the damage may do to the count of puzzles, if its line holds a whole one. */
    private static void check(String text, String damaged, String line, int change) {
        List<Puzzle> before = puzzles(read(new ByteArrayInputStream(text.getBytes(UTF_8))));
        List<Entry> entries = read(new ByteArrayInputStream(damaged.getBytes(UTF_8)));
        List<Puzzle> after = puzzles(entries);
        boolean isHeader = line.matches("\\d");
        boolean refused = after.size() < entries.size() || after.isEmpty();
        // Beside a refusal, a solution that has lost its puzzle is plainly a full board.
        assertThat(after)
                .as(damaged)
                .filteredOn(puzzle -> !(refused && puzzle.givens().isFull()))
                .allMatch(puzzle -> before.stream().anyMatch(was -> isNear(was, puzzle, isHeader)));
        if (!refused) {
            boolean holdsPuzzle = line.length() >= 81 && !line.contains("|") && !Row.isRule(line);
            assertThat(after.size() - before.size())
                    .as(damaged)
                    .isIn(0, holdsPuzzle ? change : 0, line.equals(text.strip()) ? change * before.size() : 0);
        }
    }

    /** Whether at most two cells differ, as when a candidate moves, and every kind of rule is kept. */
    private static boolean isNear(Puzzle was, Puzzle is, boolean boxesMayDiffer) {
        return was.layout().toString().equals(is.layout().toString())
                && (boxesMayDiffer || was.layout().box().equals(is.layout().box()))
                && IntStream.range(0, was.layout().cellCount())
                                .filter(cell -> was.candidates(cell) != is.candidates(cell))
                                .count()
                        <= (was.hasPencilmarks() || is.hasPencilmarks() ? 2 : 1);
    }

    private static String sample(Random random) {
        List<String> names = new ArrayList<>(SamplesTest.samples());
        names.removeAll(List.of("powershell.txt", "one-bad-line.txt"));
        return new String(SamplesTest.bytes(names.get(random.nextInt(names.size()))), UTF_8);
    }

    private static List<Entry> read(InputStream bytes) {
        List<Entry> entries = new ArrayList<>();
        try {
            PuzzleReader.open(bytes, "f", ReadOptions.DEFAULT).forEachRemaining(entries::add);
        } catch (BadInputException refusal) {
            entries.add(new Entry.Invalid(new Origin("f", 0, ""), refusal.getMessage()));
        }
        return entries;
    }

    private static List<Puzzle> puzzles(List<Entry> entries) {
        return entries.stream()
                .filter(Entry.Valid.class::isInstance)
                .map(entry -> entry.orThrow().puzzle())
                .toList();
    }
}
