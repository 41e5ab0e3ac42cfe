package crosscheck.compare.runner;

import java.io.Serializable;
import java.time.Duration;

/**
 * How a subject is asked, for as long as its worker lives.
 *
 * @param solutions the solution limit of each search
 * @param timeout the usual time limit per puzzle, model building included
 * @param side the side of the boards that it is likely to meet
 * @param timed whether its times are wanted for a benchmark. If not, it meets no puzzle but those that it is asked,
 *     its start counts in its time, and a batch ends at the first puzzle that it does not solve.
 */
public record Terms(int solutions, Duration timeout, int side, boolean timed) implements Serializable {}
