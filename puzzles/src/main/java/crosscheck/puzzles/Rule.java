package crosscheck.puzzles;

import java.util.List;

/** What a solution must satisfy. Every variant reduces to these two kinds, so an engine knows no others. */
public sealed interface Rule {
    /** The rule's name for users, such as "row 3". */
    String label();

    List<Integer> cells();

    /** No two of the cells hold the same digit. */
    record Differ(String label, List<Integer> cells) implements Rule {
        public Differ {
            cells = List.copyOf(cells);
        }
    }

    /** The digits of the cells add up to the total. */
    record Sum(String label, List<Integer> cells, int total) implements Rule {
        public Sum {
            cells = List.copyOf(cells);
        }
    }
}
