package crosscheck.compare.submission.whole;

import crosscheck.compare.submission.source.SourceFile;
import crosscheck.puzzles.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The 9x9 puzzles that are written into a source file. In any language, such a literal is 81 cells with nothing but
 * punctuation between them.
 */
final class WrittenPuzzles {
    private static final int CELLS = 81;
    private static final int FEWEST_GIVENS = 8;

    /** A digit or a blank that is no part of a name. A line break may be written out before it. */
    private static final String CELL =
            "(?:(?<![\\p{L}])|(?<=\\\\n))(?:(?<=[\\s,\\[{(])-1\\b|None|null|[\\d._*](?!\\p{L}))";

    private static final Pattern ONE_CELL = Pattern.compile(CELL);
    private static final Pattern RUN = Pattern.compile("(?:" + CELL + "|\\\\n|[-\\s,\\[\\]{}()+|\"'`\\\\])++");

    /** Numbers that are passed beside the literal stand outside its brackets or quotes. */
    private static final Pattern ENCLOSED = Pattern.compile("(?s)[\\[{\"'`].*[\\]}\"'`]");

    private final String text;
    private final List<List<MatchResult>> puzzles = new ArrayList<>();

    WrittenPuzzles(SourceFile file) {
        text = file.text();
        String code = file.withCommentsBlanked();
        for (Matcher run = RUN.matcher(code); run.find(); ) {
            Matcher enclosed = ENCLOSED.matcher(code).region(run.start(), run.end());
            MatchResult literal = enclosed.find() ? enclosed : run;
            List<MatchResult> cells = ONE_CELL.matcher(code)
                    .region(literal.start(), literal.end())
                    .useTransparentBounds(true)
                    .results()
                    .toList();
            for (int from = 0; cells.size() % CELLS == 0 && from < cells.size(); from += CELLS) {
                puzzles.add(cells.subList(from, from + CELLS));
            }
        }
        puzzles.removeIf(cells -> !isPuzzle(cells));
    }

    /** A solution has no blank, and a table of boxes or a mask has a digit twice in a row. */
    private static boolean isPuzzle(List<MatchResult> cells) {
        List<String> givens = IntStream.range(0, CELLS)
                .filter(cell -> isGiven(cells.get(cell)))
                .mapToObj(cell -> cells.get(cell).group() + " in row " + cell / 9)
                .toList();
        return givens.size() >= FEWEST_GIVENS
                && givens.size() < CELLS
                && Set.copyOf(givens).size() == givens.size();
    }

    private static boolean isGiven(MatchResult cell) {
        return cell.group().matches("[1-9]");
    }

    boolean isEmpty() {
        return puzzles.isEmpty();
    }

    /** The file's text with these digits in place of each of its puzzles. A 0 is written as that puzzle writes a blank. */
    String replacedBy(Grid givens) {
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (List<MatchResult> cells : puzzles) {
            String blank = cells.stream()
                    .filter(cell -> !isGiven(cell))
                    .findFirst()
                    .orElseThrow()
                    .group();
            for (int cell = 0; cell < CELLS; cell++) {
                edited.append(text, copied, cells.get(cell).start());
                edited.append(givens.digit(cell) == 0 ? blank : Integer.toString(givens.digit(cell)));
                copied = cells.get(cell).end();
            }
        }
        return edited.append(text, copied, text.length()).toString();
    }
}
