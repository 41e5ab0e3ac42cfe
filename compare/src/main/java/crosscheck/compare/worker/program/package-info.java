/** A user's program: a puzzle per line in, an answer per line out. */
@NullMarked
package crosscheck.compare.worker.program;

import org.jspecify.annotations.NullMarked;
