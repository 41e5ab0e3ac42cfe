package crosscheck.compare.engines;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.RuleNames;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.format.Entry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Decides whether the prose that stands with a puzzle matters. A further rule can only remove solutions, so a
 * puzzle that has exactly one can have no other answer. Any other puzzle is refused if its prose names a rule that it
 * lacks, and otherwise gets a remark.
 */
public final class ProseCheck {
    /** What to say of a puzzle; empty text if its prose does not matter. */
    public record Finding(String text, boolean refuses) {
        static final Finding NONE = new Finding("", false);
    }

    /** The puzzles on which a file's prose is tested, unless it names a rule that one of them needs. */
    private static final int TESTED = 100;

    private static final Duration TIME_FOR_A_RULE = Duration.ofSeconds(10);
    private static final Duration TIME_FOR_A_REMARK = Duration.ofMillis(200);
    private static final int MOST_QUOTED = 80;

    private final Set<String> remarks = new HashSet<>();
    private String source = "";
    private long inSource;

    /** The first of the latest puzzles that share their prose, while it is not known whether they need its rule. */
    private final List<Entry.Valid> alike = new ArrayList<>();

    private String prose = "";
    private boolean namesRule;

    /** The record as it is, or refused. It is for a command that does not count the solutions itself. */
    public Entry apply(Entry entry, Consumer<String> complaints) {
        Finding finding =
                entry instanceof Entry.Valid valid && admit(valid) ? test(valid, Optional.empty()) : Finding.NONE;
        if (finding.refuses) {
            return new Entry.Invalid(entry.origin(), finding.text);
        } else if (isNew(finding)) {
            complaints.accept(entry.origin() + ": " + finding.text);
        }
        return entry;
    }

    /** The record, without its prose if that need not be tested. Records must come in order. */
    public Entry sift(Entry entry) {
        return entry instanceof Entry.Valid valid && !valid.unread().isEmpty() && !admit(valid)
                ? new Entry.Valid(valid.origin(), valid.puzzle(), valid.alphabet(), valid.storedSolution())
                : entry;
    }

    /** Whether the finding says something that none has said before, with other numbers at most. */
    public boolean isNew(Finding finding) {
        return !finding.text.isEmpty() && (finding.refuses || remarks.add(finding.text.replaceAll("\\d", "")));
    }

    /** Tests a puzzle. It searches unless an earlier search has shown whether there is exactly one solution. */
    static Finding test(Entry.Valid entry, Optional<Outcome> earlier) {
        Layout layout = entry.puzzle().layout();
        // A large puzzle has one solution in the wrong boxes by no accident, but a small one may.
        boolean trustsBoxes = layout.side() >= 9;
        if (entry.unread().isEmpty()
                || (trustsBoxes && earlier.filter(ProseCheck::isUnique).isPresent())) {
            return Finding.NONE;
        }
        List<String> rules = RuleNames.lacking(entry.unread(), layout);
        if (!trustsBoxes && rules.stream().anyMatch(RuleNames::replacesBoxes)) {
            return new Finding("this puzzle is read with boxes" + refusal(entry, rules), true);
        }
        Outcome outcome = earlier.filter(ProseCheck::isDecided)
                .orElseGet(() -> count(entry, rules.isEmpty() ? TIME_FOR_A_REMARK : TIME_FOR_A_RULE));
        if (isUnique(outcome) || (rules.isEmpty() && !isDecided(outcome))) {
            return Finding.NONE;
        }
        String found = !isDecided(outcome)
                ? "this puzzle may have several solutions"
                : outcome.solutions() == 0 ? "this puzzle has no solution" : "this puzzle has several solutions";
        return rules.isEmpty()
                ? new Finding(found + ", but " + caveat(entry), false)
                : new Finding(found + refusal(entry, rules), true);
    }

    /** What to add where a puzzle that has prose turns out to have no solution or several. */
    public static String caveat(Entry.Valid entry) {
        return "its prose or drawings may state rules that Crosscheck cannot see: " + quote(entry.unread());
    }

    /** Notes the next puzzle, and says whether its prose is to be tested. */
    private boolean admit(Entry.Valid entry) {
        if (entry.unread().isEmpty()) {
            return false;
        }
        inSource = entry.origin().source().equals(source) ? inSource + 1 : 1;
        source = entry.origin().source();
        if (!entry.unread().equals(prose) || inSource == 1) {
            prose = entry.unread();
            namesRule = RuleNames.first(prose).isPresent();
            alike.clear();
        }
        if (namesRule && alike.size() <= TESTED) {
            alike.add(entry);
            namesRule =
                    alike.size() <= TESTED || !alike.stream().allMatch(one -> isUnique(count(one, TIME_FOR_A_REMARK)));
        }
        return namesRule || inSource <= TESTED;
    }

    private static Outcome count(Entry.Valid entry, Duration time) {
        return Engine.DEFAULT.create().prepare(entry.puzzle()).run(2, Deadline.after(time), Search.DISCARD);
    }

    private static boolean isUnique(Outcome outcome) {
        return outcome.solutions() == 1 && isDecided(outcome);
    }

    private static boolean isDecided(Outcome outcome) {
        return outcome.solutions() > 1 || outcome.stop() == Outcome.Stop.EXHAUSTED;
    }

    private static String refusal(Entry.Valid entry, List<String> rules) {
        String sentence = Stream.of(entry.unread().split("\n|(?<=[.!?]) "))
                .filter(part -> RuleNames.lacking(part, entry.puzzle().layout()).contains(rules.get(0)))
                .findFirst()
                .orElse(entry.unread());
        String cure = rules.stream().allMatch(RuleNames::isVariant)
                ? "say --variant " + String.join(",", rules) + " (for every puzzle of the input)"
                : "write the puzzle as JSON with its rules (" + String.join(", ", rules) + ")";
        return ", and its prose " + quote(sentence) + " names a rule that it lacks; if it means that, " + cure
                + "; to take the puzzle as it stands, say --variant none";
    }

    private static String quote(String text) {
        String line = text.replaceAll("\\s+", " ");
        return "'" + (line.length() > MOST_QUOTED ? line.substring(0, MOST_QUOTED - 3) + "..." : line) + "'";
    }
}
