package crosscheck.compare.marking;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.output.Phrases;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A class's marks as a table that is printed line by line. */
public final class MarkTable {
    private static final String FIRST_HEADING = "submission";

    private final Submissions submissions;
    private final String format;

    public MarkTable(Submissions submissions) {
        this.submissions = submissions;
        int width = submissions.names().stream().mapToInt(String::length).reduce(FIRST_HEADING.length(), Math::max);
        format = "%-" + width + "s  %-10s  %s\n";
    }

    public String heading() {
        return format.formatted(FIRST_HEADING, "verdict", "finding");
    }

    public String line(Mark mark) {
        return format.formatted(Phrases.oneLine(mark.name()), mark.word(), Phrases.oneLine(mark.finding()));
    }

    /** How many have each verdict. {@code pass} is the command's word for the best. */
    public String totals(String pass) {
        Map<String, Long> counts = submissions.marks().stream()
                .collect(Collectors.groupingBy(Mark::word, TreeMap::new, Collectors.counting()));
        int all = submissions.names().size();
        int missing = all - submissions.marks().size();
        return Objects.requireNonNullElse(counts.remove(pass), 0L) + " of " + all + " " + pass
                + counts.entrySet().stream()
                        .map(count -> ", " + count.getValue() + " " + count.getKey())
                        .collect(joining())
                + (missing > 0 ? ", " + missing + " not reached" : "")
                + ".";
    }
}
