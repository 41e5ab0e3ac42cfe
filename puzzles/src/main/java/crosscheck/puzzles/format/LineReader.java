package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle per line, as in .sdm files and the public collections. */
final class LineReader implements FormatReader {
    private static final Layout NINE = Layout.classic(9);
    private static final byte[] DOTTED = table('.');
    private static final byte[] ZEROED = table('0');

    private final Lines lines;
    private final Records records;
    private final Fields fields;
    private long count;
    private String ornament = "";

    /** Whether a title stands above the first puzzle. In a file without one, words are a damaged record. */
    private boolean titled;

    /** The number above the first puzzle, as the name of its place. */
    private @Nullable Origin header;

    LineReader(Lines lines, Records records) {
        this.lines = lines;
        this.records = records;
        fields = new Fields(records);
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next();
        if (line == null) {
            // Dashes that are all there is adorn nothing, so they are an empty puzzle.
            count += count == 0 && !titled && !ornament.isEmpty() && take(ornament.replaceAll("[-_*]", ".")) ? 1 : 0;
            checkHeader();
        } else if (takeUsual(line) || (!isDecoration(line) && take(line))) {
            count++;
        }
        return line != null;
    }

    /** Takes a line of 1 to 9 and one kind of blank in one pass, since large files have millions of those. */
    private boolean takeUsual(String line) {
        if (line.length() != 81
                || fields.side() != 9
                || !records.isPlain()
                || records.notation().options().symbols().isPresent()) {
            return false;
        }
        char blank = line.indexOf('.') >= 0 ? '.' : '0';
        byte[] table = blank == '.' ? DOTTED : ZEROED;
        byte[] digits = line.getBytes(ISO_8859_1);
        int signs = line.indexOf(blank);
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = table[digits[cell] & 0xff];
            signs |= digits[cell];
        }
        if (signs >= 0) {
            Puzzle puzzle = Puzzle.of(NINE, Grid.of(digits));
            records.whole(new Entry.Valid(lines.origin(), puzzle, Alphabet.standard(9), Optional.empty()));
        }
        return signs >= 0;
    }

    private static byte[] table(char blank) {
        return Grid.of(256, c -> c == blank ? 0 : c >= '1' && c <= '9' ? c - '0' : -1)
                .toBytes();
    }

    /** Whether the line is empty, an ornament, or names of columns that are no words: a,b,c or r1c1,r1c2 or 0,1,2. */
    private boolean isDecoration(String line) {
        List<String> names = Words.split(line, ",;\"");
        if (names.isEmpty() || (Row.isRule(line) && line.length() != 81)) {
            ornament = names.isEmpty() ? ornament : line;
            return true;
        }
        String name = names.size() < 10 ? "[a-z]" : "[a-zA-Z]\\w{0,7}\\d";
        if (count > 0 || names.size() < 2) {
            return false;
        }
        return (names.size() > Layout.MAX_SIDE
                        && Cells.areCells(names)
                        && Row.countsUp(Cells.of(names).symbols()))
                || names.stream().allMatch(word -> word.matches(name));
    }

    /** Takes a line, and says whether it is a record. */
    private boolean take(String line) {
        Origin origin = lines.origin();
        try {
            if (Row.isRule(line)) {
                throw new BadInputException("this line may be an ornament or an empty puzzle; write blanks as dots");
            }
            records.line(fields.board(origin, line));
        } catch (BadInputException e) {
            if (count == 0 && header == null && line.matches("\\s*[1-9]\\d{0,7}[\\s,;]*")) {
                header = origin.named(line.replaceAll("\\D", ""));
                return false;
            } else if (Title.isTitle(line)
                    && (count == 0 || titled || Title.of(line).isOfSolution())) {
                titled |= count == 0;
                records.title(origin, line);
                return false;
            }
            records.damaged(origin, String.valueOf(e.getMessage()));
            records.release();
        }
        return true;
    }

    /** A number above the puzzles that is neither their count nor their size may be what is left of one. */
    private void checkHeader() {
        long stated = header == null ? count : Long.parseLong(header.name());
        if (header != null && stated != count && stated != fields.side() && stated * stated != fields.side()) {
            String cause = stated + " is neither a puzzle nor the count of those below it, which is " + count;
            records.whole(new Entry.Invalid(header.named(""), cause));
        }
    }
}
