package crosscheck.compare.teach.models;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import crosscheck.compare.engines.boards.BoardsOfClues;
import crosscheck.compare.engines.boards.Family;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.ClueType;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.clue.Arrow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws boards with the kinds of clue that the input has, in other places and with other numbers. A form of clue that the
 * input never shows is no part of the task, so it is not drawn: a cage with no sum, a pill, a loop, or clues that overlap.
 */
final class ClueForms {
    private static final int BOARDS_OF_A_KIND = 40;
    private static final int MOST_BOARDS = 80;

    /** A clue may be as long as this or as the input's longest. A table of a longer one's digits can be huge. */
    private static final int LONG = 6;

    private final List<Layout> input;
    private final Map<String, List<Clue>> byType;
    private final Set<List<Object>> forms;

    ClueForms(List<Layout> input) {
        this.input = input;
        byType = input.stream().flatMap(ClueForms::drawnClues).collect(groupingBy(Clue::type));
        forms = input.stream()
                .flatMap(layout -> drawnClues(layout).map(clue -> form(clue, layout)))
                .collect(toSet());
    }

    private static Stream<Clue> drawnClues(Layout layout) {
        return layout.clues().stream().filter(clue -> !clue.cells().isEmpty());
    }

    static boolean hasDrawnClues(Layout layout) {
        return drawnClues(layout).findAny().isPresent();
    }

    /** The layout with only its rules about the whole board. */
    static Layout bare(Layout layout) {
        return layout.withClues(
                layout.clues().stream().filter(clue -> clue.cells().isEmpty()).toList());
    }

    /** Layouts that have a solution and from one to three clues. Those with fewer come first. */
    List<Layout> draw() {
        Map<String, Family> byKind = new LinkedHashMap<>();
        input.forEach(layout -> drawnClues(layout)
                .forEach(clue ->
                        byKind.putIfAbsent(clue.type() + layout.side(), new Family(bare(layout), clue.type()))));
        List<Family> families = List.copyOf(byKind.values());
        BoardsOfClues boards = new BoardsOfClues(0, BoardsOfClues.Improper.NOTHING);
        int count = Math.max(4 * families.size(), Math.min(MOST_BOARDS, BOARDS_OF_A_KIND * families.size()));
        return IntStream.range(0, count)
                .mapToObj(i -> Collections.nCopies(1 + 3 * i / count, families.get(i % families.size())))
                .flatMap(some -> boards.solved(some, this::isLikeTheInput).stream())
                .map(Puzzle::layout)
                .distinct()
                .toList();
    }

    private boolean isLikeTheInput(Layout layout) {
        return drawnClues(layout)
                .allMatch(clue -> forms.contains(form(clue, layout))
                        && (clue.cells().size() <= LONG
                                || alike(clue)
                                        .anyMatch(other -> other.cells().size()
                                                >= clue.cells().size())));
    }

    private Stream<Clue> alike(Clue clue) {
        return requireNonNull(byType.get(clue.type())).stream();
    }

    /** A number that all such clues share, as Kropki dots do their difference, belongs to the form. */
    private List<Object> form(Clue clue, Layout layout) {
        boolean overlaps = drawnClues(layout)
                        .filter(other ->
                                other.type().equals(clue.type()) && !Collections.disjoint(other.cells(), clue.cells()))
                        .count()
                > 1;
        List<Object> form = new ArrayList<>(List.of(
                clue.type(),
                overlaps,
                Set.copyOf(clue.cells()).size() < clue.cells().size(),
                clue instanceof Cage cage && cage.sum() == Cage.NO_SUM,
                clue instanceof Arrow arrow && arrow.circle().size() > 1,
                clue.cells().size() == 1));
        ClueType type = ClueType.of(clue);
        for (int i = 0; i < type.parts().size(); i++) {
            int part = i;
            Object value = type.values(clue).get(part);
            boolean isShared = !type.parts().get(part).isOnBoard()
                    && alike(clue).count() > 1
                    && alike(clue)
                                    .map(other -> type.values(other).get(part))
                                    .distinct()
                                    .count()
                            == 1;
            form.add(isShared || value instanceof Enum ? value : "any");
        }
        return form;
    }
}
