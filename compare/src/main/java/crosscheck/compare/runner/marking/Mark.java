package crosscheck.compare.runner.marking;

import crosscheck.compare.judge.Verdict;

/** What a command found of one submission. */
public interface Mark {
    String name();

    Verdict verdict();

    /** The verdict, as the command words it. */
    String word();

    /** The gist, on one line. */
    String finding();

    /** The whole result, for its author. */
    String story();
}
