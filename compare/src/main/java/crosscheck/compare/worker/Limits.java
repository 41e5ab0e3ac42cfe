package crosscheck.compare.worker;

import java.io.Serializable;
import java.time.Duration;

/**
 * What a worker may spend.
 *
 * @param solutions the solution limit of each search
 * @param timeout the time limit per puzzle, model building included
 * @param warmUp the cap on warming up
 */
public record Limits(int solutions, Duration timeout, Duration warmUp) implements Serializable {}
