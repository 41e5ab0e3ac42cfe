package crosscheck.compare.benchmark.store;

import java.util.List;

/**
 * One input of a run.
 *
 * @param puzzles how many of its puzzles are in the run
 * @param puzzlesSha256 a hash of those puzzles, however the file wrote them
 * @param fileSha256 a hash of the file's bytes; empty text if it was not a file
 * @param faults how many records were malformed, or had a stored solution that is none
 * @param firstFaults the messages for the first of those
 */
public record Input(
        String name, int puzzles, String puzzlesSha256, String fileSha256, int faults, List<String> firstFaults) {}
