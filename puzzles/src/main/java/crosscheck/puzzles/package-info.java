/**
 * The problem, in the words that the whole project uses.
 *
 * <ul>
 *   <li>A board has {@code side * side} <b>cells</b>, numbered from 0 in reading order. Users see them as r1c1.
 *   <li>A <b>digit</b> is a number from 1 to the side. Zero stands for a <b>blank</b>.
 *   <li>A cell's <b>candidates</b> are the digits that it may hold. A <b>given</b> is a cell with one candidate.
 *   <li>A <b>clue</b> is what a setter draws, such as a cage or a thermometer. It gives <b>rules</b>, which engines read.
 *   <li>A <b>house</b> is a set of {@code side} cells that differ, so it holds each digit once.
 *   <li>Two cells are <b>peers</b> when a rule says that they differ.
 *   <li>A <b>layout</b> is a board with its clues. A <b>puzzle</b> is a layout with candidates.
 *   <li>A <b>grid</b> has a digit or a blank per cell. A <b>solution</b> is a grid that the checker accepts.
 * </ul>
 */
@NullMarked
package crosscheck.puzzles;

import org.jspecify.annotations.NullMarked;
