/** Users' Java, compiled in memory, and the two contracts that it can meet: a solver's and a Choco model's. */
@NullMarked
package crosscheck.compare.runner.compiled;

import org.jspecify.annotations.NullMarked;
