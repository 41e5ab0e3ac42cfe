/** A user's program: a puzzle per line in, an answer per line out. */
@NullMarked
package crosscheck.compare.runner.program;

import org.jspecify.annotations.NullMarked;
