package crosscheck.compare.marking;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Phrases;
import java.util.function.UnaryOperator;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a command found of one submission.
 *
 * @param word the verdict, as the command words it
 * @param finding the gist, on one line
 * @param story the whole result, for its author
 * @param json its part of the command's JSON
 */
public record Mark(
        String name, Verdict verdict, String word, String finding, String story, ObjectNode json, Feedback feedback) {
    public static final String UNTESTED = "untested";

    /** The mark of a submission that could not be run. The first line of {@code why} is its gist. */
    public static Mark untested(String name, String heading, String why, ObjectNode json) {
        String story = why.lines().map(Phrases::oneLine).collect(joining("\n", heading, "\n"));
        String finding = why.lines().findFirst().orElse("");
        return new Mark(name, Verdict.INCOMPLETE, UNTESTED, finding, story, json, Feedback.of("Could not be run", 0));
    }

    Mark with(Verdict other, Feedback more) {
        return new Mark(name, other, word, finding, story, json, more);
    }

    /** The same with a remark, such as that the work was late. */
    Mark noting(String note) {
        return note.isEmpty()
                ? this
                : new Mark(
                        name,
                        verdict,
                        word,
                        finding + " [" + note + "]",
                        story + "Note: " + note + ".\n",
                        json,
                        feedback);
    }

    /** The same with one text for another wherever it stands. Compilers and interpreters quote paths in many forms. */
    Mark replacing(String text, String other) {
        JsonMapper mapper = JsonMapper.shared();
        UnaryOperator<String> escaped = plain -> {
            String quoted = mapper.writeValueAsString(plain);
            return quoted.substring(1, quoted.length() - 1);
        };
        return mapper.readValue(
                mapper.writeValueAsString(this).replace(escaped.apply(text), escaped.apply(other)), Mark.class);
    }
}
