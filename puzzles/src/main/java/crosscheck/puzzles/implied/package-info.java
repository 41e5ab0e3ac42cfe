/** What follows from a layout's rules, worked out once for every engine that wants it: further sums, digit sets and clauses. */
@NullMarked
package crosscheck.puzzles.implied;

import org.jspecify.annotations.NullMarked;
