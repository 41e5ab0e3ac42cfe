package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;

/** A link per line, from f-puzzles or SudokuPad, that carries a puzzle in f-puzzles' JSON. Nothing is fetched. */
record LinkReader(Lines lines, Records records) implements FormatReader {
    static final String ID_ONLY = "a link that holds only an id or a drawing";
    static final String ADVICE = "open it in f-puzzles, and export its long link (?load=) or SudokuPad's (fpuzzles...)";
    static final String SITES = "f-puzzles\\.com/|sudokupad\\.app/|crackingthecryptic\\.com/|tinyurl\\.com/";

    /** The JSON of every puzzle starts with the same few bits. */
    private static final Pattern LINK = Pattern.compile(
            "(?<![^\\s,;\"<(])(?:[^\\s,;\"<(]*?(?:[?&]load=|[/=]fpuz(?:zles)?)|fpuz(?:zles)?|(?=N4Ig))(N4[\\w+/=%$-]++)[^\\s,;\">)]*+");

    static boolean isMarked(String line) {
        return line.contains("load=N4")
                || line.contains("fpuzzlesN4")
                || line.contains("fpuzN4")
                || line.strip().startsWith("N4Ig");
    }

    @Override
    public boolean advance() throws IOException {
        String line = lines.next();
        if (line != null && isMarked(line)) {
            records.whole(Records.attempt(lines.origin(), () -> puzzle(line)));
        } else if (line != null && Pattern.compile(SITES).matcher(line).find()) {
            records.whole(new Entry.Invalid(lines.origin(), "this is " + ID_ONLY + "; " + ADVICE));
        } else if (line != null
                && !line.isBlank()
                && !(Title.isTitle(line) && line.matches("(?!.*(://|www\\.|\\S{40})).*"))) {
            records.whole(new Entry.Invalid(
                    lines.origin(), "expected a link from f-puzzles, but found " + Words.quote(line)));
        }
        return line != null;
    }

    private Entry puzzle(String line) {
        Matcher link = LINK.matcher(line);
        if (!link.find() || isMarked(line.substring(link.end()))) {
            throw new BadInputException("expected one link on the line");
        }
        Entry.Valid entry = new FPuzzlesObject(parsed(link.group(1))).read(lines.origin());
        Layout layout = entry.puzzle().layout();
        Optional<Grid> solution = entry.storedSolution();
        for (String word :
                Words.split(line.substring(0, link.start()) + " " + line.substring(link.end()), Fields.SEPARATORS)) {
            if (word.length() == layout.cellCount() && Cells.run(word).isFull(layout.side()) && Cells.isPlain(word)) {
                solution = Optional.of(Grid.of(
                        word.length(), cell -> Math.max(0, entry.alphabet().digit(word.charAt(cell)))));
            }
        }
        return new Entry.Valid(entry.origin(), entry.puzzle(), entry.alphabet(), solution, entry.unread());
    }

    private static Map<?, ?> parsed(String data) {
        String base64 =
                data.replaceAll("(?i)%2[B0]", "+").replaceAll("(?i)%2F", "/").replaceAll("(?i)%3D", "=");
        try (JsonParser json = JsonValues.FACTORY.createParser(ObjectReadContext.empty(), LzString.expand(base64))) {
            json.nextToken();
            return Members.map(new JsonValues(json).read(), "the link's JSON");
        } catch (JacksonException e) {
            throw new BadInputException("the link is damaged: " + JsonValues.complaint(e));
        }
    }
}
