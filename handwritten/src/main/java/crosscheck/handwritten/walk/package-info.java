/**
 * The {@code walk} engine, a local search. {@code Cover} states the board as items that must each be covered once, {@code Attempt} is
 * a partial answer, and {@code Walk} changes that at random. docs/walk.md is the guide.
 */
@NullMarked
package crosscheck.handwritten.walk;

import org.jspecify.annotations.NullMarked;
