/** A user's program as a whole: it gets each puzzle in place of its own, or as input, and prints the answer. */
@NullMarked
package crosscheck.compare.submission.whole;

import org.jspecify.annotations.NullMarked;
