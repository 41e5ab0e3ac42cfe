/** JMH benchmarks of the engines, the readers and the checker. {@code crosscheck jmh} runs them. */
@NullMarked
package crosscheck.compare.benchmark.jmh;

import org.jspecify.annotations.NullMarked;
