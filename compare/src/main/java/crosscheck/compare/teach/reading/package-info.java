/** Students' constraint models, in Choco, CP-SAT and MiniZinc, as solvers and as formulas. */
@NullMarked
package crosscheck.compare.teach.reading;

import org.jspecify.annotations.NullMarked;
