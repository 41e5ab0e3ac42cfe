/** Rules as clauses, for CP-SAT's Boolean model and for DIMACS. */
@NullMarked
package crosscheck.cp.clauses;

import org.jspecify.annotations.NullMarked;
