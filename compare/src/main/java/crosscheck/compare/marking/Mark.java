package crosscheck.compare.marking;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Phrases;
import java.io.Serializable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a command found of one submission.
 *
 * @param word the verdict, as the command words it
 * @param finding the gist, on one line
 * @param story the whole result, for its author
 * @param json its part of the command's JSON
 */
public record Mark(String name, Verdict verdict, String word, String finding, String story, ObjectNode json)
        implements Serializable {
    public static final String UNTESTED = "untested";

    /** The mark of a submission that could not be run. The first line of {@code why} is its gist. */
    public static Mark untested(String name, String heading, String why, ObjectNode json) {
        String story = why.lines().map(Phrases::oneLine).collect(joining("\n", heading, "\n"));
        return new Mark(
                name, Verdict.INCOMPLETE, UNTESTED, why.lines().findFirst().orElse(""), story, json);
    }
}
