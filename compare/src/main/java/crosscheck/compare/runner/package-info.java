/**
 * Asks a solver that lives in another process. A {@link crosscheck.compare.runner.Subject} is whatever is under test,
 * and a {@link crosscheck.compare.runner.Worker} is the one way to ask it.
 */
@NullMarked
package crosscheck.compare.runner;

import org.jspecify.annotations.NullMarked;
