/** Finds the entry point of a user's solver, and calls it. */
@NullMarked
package crosscheck.compare.submission;

import org.jspecify.annotations.NullMarked;
