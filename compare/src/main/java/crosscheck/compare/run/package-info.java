/** Runs a comparison: rounds, turns and batches. */
@NullMarked
package crosscheck.compare.run;

import org.jspecify.annotations.NullMarked;
