/**
 * Java solvers with no contract. {@link crosscheck.compare.runner.call.EntrySearch} lists the plausible ways to hand
 * one a board and get one back, and tries them on easy puzzles.
 */
@NullMarked
package crosscheck.compare.runner.call;

import org.jspecify.annotations.NullMarked;
