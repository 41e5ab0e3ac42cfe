/** Processes that never outlive this one, however it ends, and the time and memory that they take. */
@NullMarked
package crosscheck.compare.worker.process;

import org.jspecify.annotations.NullMarked;
