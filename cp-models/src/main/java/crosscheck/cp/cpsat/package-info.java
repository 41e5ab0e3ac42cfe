/** Models for the CP-SAT solver of OR-Tools. */
@NullMarked
package crosscheck.cp.cpsat;

import org.jspecify.annotations.NullMarked;
