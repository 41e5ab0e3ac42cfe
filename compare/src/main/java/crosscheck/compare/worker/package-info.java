/**
 * Asks a solver that lives in another process. A {@link crosscheck.compare.worker.Subject} is whatever is under test,
 * and a {@link crosscheck.compare.worker.Worker} is the one way to ask it.
 */
@NullMarked
package crosscheck.compare.worker;

import org.jspecify.annotations.NullMarked;
