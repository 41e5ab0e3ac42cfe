/**
 * The {@code propagate} engine. {@code Candidates} holds what each cell may still be; {@code Singles},
 * {@code LockedCandidates} and {@code ClueRules} remove from it; {@code Propagation} runs them until nothing changes; and
 * {@code GuessingSearch} guesses where they stall.
 */
@NullMarked
package crosscheck.handwritten.propagate;

import org.jspecify.annotations.NullMarked;
