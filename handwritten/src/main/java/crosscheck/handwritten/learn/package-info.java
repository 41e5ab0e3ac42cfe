/**
 * The {@code learn} engine. {@code Formula} turns a puzzle into Booleans, and {@code LearningSearch} is the loop. Each technique
 * has a file of its own, and docs/learn.md is the guide to them.
 */
@NullMarked
package crosscheck.handwritten.learn;

import org.jspecify.annotations.NullMarked;
