/** Spreads the shards of a run over a Slurm cluster. */
@NullMarked
package crosscheck.compare.benchmark.slurm;

import org.jspecify.annotations.NullMarked;
