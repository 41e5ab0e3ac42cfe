/** Runs a comparison: rounds, turns and batches. */
@NullMarked
package crosscheck.compare.benchmark.run;

import org.jspecify.annotations.NullMarked;
