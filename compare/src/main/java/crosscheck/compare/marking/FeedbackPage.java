package crosscheck.compare.marking;

import crosscheck.compare.output.Phrases;

/**
 * What a student's own page shows.
 *
 * @param arguments the teacher's options that bear on the verdict, each with a space before it
 */
public record FeedbackPage(Student student, Mark mark, String subcommand, String arguments) {
    /** The command that gives the same result, in the folder of the student's source. */
    public String command() {
        return "crosscheck " + subcommand + " "
                + Phrases.shellWord(mark.feedback().file()) + arguments
                + mark.feedback().arguments();
    }
}
