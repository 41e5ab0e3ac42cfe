package crosscheck.compare.worker.program;

import crosscheck.compare.judge.Reply;
import crosscheck.puzzles.Solver;

/** An outside solver behind one of our exports. */
interface Export extends Solver {
    /** The reply to the latest puzzle as it was timed here, amended by what the program said, and by how long it ran. */
    Reply amend(Reply timed, long processNanos);
}
