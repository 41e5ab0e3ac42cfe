/** Students' constraint models, in Choco, CP-SAT and MiniZinc, as solvers and as formulas. */
@NullMarked
package crosscheck.compare.runner.model;

import org.jspecify.annotations.NullMarked;
