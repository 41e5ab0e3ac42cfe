package crosscheck.cp.logic;

import crosscheck.puzzles.Deadline;

/**
 * How hard a proof is tried. The work is in CP-SAT's deterministic seconds, so the answer is the same on every machine
 * unless the deadline passes.
 */
public record Effort(double work, Deadline deadline) {}
