package crosscheck.compare.teach.explain;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.teach.explain.Step.Removal;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Violation;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.implied.Peers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The sentence of each step. Where one takes the candidates, they are those after the step. */
final class Sentences {
    /** A longer list of cells is only counted. The page and the JSON show them all. */
    private static final int MOST_NAMED = 4;

    private final Puzzle puzzle;
    private final Layout layout;
    private final Alphabet alphabet;
    private final Peers peers;

    Sentences(Puzzle puzzle, Alphabet alphabet, Peers peers) {
        this.peers = peers;
        this.puzzle = puzzle;
        this.alphabet = alphabet;
        layout = puzzle.layout();
    }

    String recorded() {
        long blanks = IntStream.range(0, layout.cellCount())
                .filter(cell -> puzzle.givens().digit(cell) == 0)
                .count();
        return "Record " + Numbers.count(layout.cellCount() - blanks, "given") + ", which leaves "
                + Numbers.count(blanks, "blank") + ".";
    }

    /** An engine may give up on the givens alone, before it has reported anything. */
    String noSolution(boolean begun, String whose) {
        String cause = begun
                ? "There is nothing left to try"
                : "The search cannot begin: "
                        + Checker.clash(puzzle).map(Violation::message).orElse("a cell has no candidate");
        return cause + ", so the " + whose + " has no solution.";
    }

    /** A student's model may accept a grid that is none. */
    String solved(long[] candidates) {
        return Checker.check(puzzle, Grid.of(candidates.length, cell -> Digits.smallest(candidates[cell])))
                .map(violation -> "The model accepts this grid, although " + violation.message() + ".")
                .orElse("Every cell has a digit and no rule is broken: solved.");
    }

    String fits(int cell, int digit) {
        return "Place %s in %s: it is not yet in row %s, column %s or %s %s."
                .formatted(
                        alphabet.symbol(digit),
                        layout.cellName(cell),
                        layout.row(cell) + 1,
                        layout.column(cell) + 1,
                        layout.box().isPresent() ? "box" : "region",
                        layout.region(cell) + 1);
    }

    String tried(int cell, int digit, long choices) {
        String placement = alphabet.symbol(digit) + " in " + layout.cellName(cell);
        return Long.bitCount(choices) == 1
                ? "Place " + placement + ": it is the only candidate."
                : "Guess " + placement + ", whose candidates are " + digits(choices) + ".";
    }

    String deadEnd(int cell, boolean keepsTables, boolean triedSome) {
        String form = keepsTables
                ? triedSome ? "no larger digit fits %s" : "no digit fits %s"
                : triedSome ? "%s has no other candidate to try" : "%s has no candidate left";
        return "Dead end: " + form.formatted(layout.cellName(cell)) + ".";
    }

    /** {@code overfull} are cells of the rule that must differ, and have too few candidates for that. */
    String broken(Rule rule, List<Integer> overfull, long[] candidates) {
        String hopeless = rule.label() + " can no longer hold";
        return "Dead end: "
                + rule.match(
                        differ -> cannotDiffer(differ, overfull, candidates),
                        sum -> sum.isPlain() ? rule.label() + " can no longer add up to " + sum.total() : hopeless,
                        pair -> hopeless + place(pair),
                        automaton -> hopeless)
                + ".";
    }

    private String cannotDiffer(Rule.Differ rule, List<Integer> overfull, long[] candidates) {
        long left = HallSets.digits(overfull, candidates);
        long missing = Digits.upTo(layout.side()) & ~HallSets.digits(rule.cells(), candidates);
        if (overfull.size() == 2) {
            return "in " + rule.label() + ", " + cells(overfull) + " are both " + digits(left);
        }
        if (missing != 0 && rule.cells().size() == layout.side()) {
            return rule.label() + " has no place left for " + digits(missing);
        }
        return left == 0
                ? "in " + rule.label() + ", the digits can no longer all differ"
                : "in " + rule.label() + ", " + overfull.size() + " cells have only " + digits(left) + " between them";
    }

    String erased(int cell, int digit, boolean keepsTables) {
        return "Erase the " + alphabet.symbol(digit) + " in " + layout.cellName(cell)
                + (keepsTables ? ", and its mark in all three tables." : ", and all that followed from it.");
    }

    String ruledOut(int cell, int digit, long[] candidates) {
        return "That guess led nowhere, so " + layout.cellName(cell) + " is not " + alphabet.symbol(digit)
                + singles(List.of(cell), candidates) + ".";
    }

    /** For removals by something that is none of the rules. */
    String removed(List<Removal> removals, long[] candidates) {
        String cause = removals.get(0).cause().label();
        return cause.substring(0, 1).toUpperCase(Locale.ROOT) + cause.substring(1) + " removes " + losses(removals)
                + singles(losers(removals), candidates) + ".";
    }

    String removedByHallSet(List<Removal> removals, List<Integer> set, long[] candidates) {
        String held = digits(HallSets.digits(set, candidates));
        return "In %s, %s, so all-different removes %s%s."
                .formatted(
                        removals.get(0).cause().label(),
                        set.size() == 1
                                ? cells(set) + " is " + held
                                : "these %s cells hold only %s (the Hall set %s)"
                                        .formatted(
                                                set.size(),
                                                held,
                                                set.stream()
                                                        .map(layout::cellName)
                                                        .collect(joining(" "))),
                        losses(removals),
                        singles(losers(removals), candidates));
    }

    private static List<Integer> losers(List<Removal> removals) {
        return removals.stream().map(Removal::cell).distinct().sorted().toList();
    }

    /** For removals with one cause. {@code cell} is the one that holds the digit, if that is the cause. */
    String removed(List<Removal> removals, Rule rule, int cell, long[] candidates) {
        Removal first = removals.get(0);
        List<Integer> cells = losers(removals);
        String lost = digits(first.digits());
        boolean oneDigit = Long.bitCount(first.digits()) == 1;
        String leaving = singles(cells, candidates);
        return switch (first.inference()) {
            case TAKEN ->
                "%s is %s, so remove %s from %s in %s%s."
                        .formatted(layout.cellName(cell), lost, lost, cells(cells), rules(removals), leaving);
            case ONLY_PLACE ->
                "In %s, the only place for %s is %s."
                        .formatted(withTotal(rule), digits(candidates[first.cell()]), cells(cells));
            case LOCKED ->
                "In %s, %s must %sgo in %s, which rules %s out of %s%s."
                        .formatted(
                                withTotal(rule),
                                lost,
                                oneDigit ? "" : "each ",
                                places(first, candidates),
                                oneDigit ? "it" : "them",
                                cells(cells),
                                leaving);
            case SUM ->
                "As %s adds up to %s, remove %s%s."
                        .formatted(rule.label(), ((Rule.Sum) rule).total(), losses(removals), leaving);
            case UNSUPPORTED ->
                "For %s to hold%s, remove %s%s.".formatted(rule.label(), place(rule), losses(removals), leaving);
            case PROPAGATOR ->
                "The %s constraint on %s removes %s%s."
                        .formatted(
                                rule.match(
                                        differ -> "all-different",
                                        sum -> "sum",
                                        pair -> "table",
                                        automaton -> "automaton"),
                                rule.label() + place(rule),
                                losses(removals),
                                leaving);
        };
    }

    /** A clue has many rules about two cells, so each says which. */
    private String place(Rule rule) {
        return rule instanceof Rule.Pair ? " in " + cells(rule.cells()) : "";
    }

    /** A house needs every digit, but a cage needs one only because of its total. */
    private static String withTotal(Rule rule) {
        return rule.label()
                + (rule instanceof Rule.Sum sum && sum.isPlain() ? ", which adds up to " + sum.total() : "");
    }

    /** Where only a part of a sum needs the digit, that part is among the peers of the cell that loses it. */
    private String places(Removal removal, long[] candidates) {
        List<Integer> places = removal.cause().cells().stream()
                .filter(cell ->
                        (candidates[cell] & removal.digits()) != 0 && peers.allDiffer(List.of(cell, removal.cell())))
                .toList();
        return (places.size() > MOST_NAMED ? "one of " : "") + cells(places).replace(" and ", " or ");
    }

    private static String rules(List<Removal> removals) {
        List<String> labels = removals.stream()
                .map(removal -> removal.cause().label())
                .distinct()
                .toList();
        return labels.size() > MOST_NAMED
                ? Phrases.listed(List.of(labels.get(0), labels.get(1), (labels.size() - 2) + " other rules"))
                : Phrases.listed(labels);
    }

    /** Such as "4 from r1c1 and r1c2, and 5 and 6 from r1c3". */
    private String losses(List<Removal> removals) {
        Map<Integer, Long> byCell = new TreeMap<>();
        removals.forEach(removal -> byCell.merge(removal.cell(), removal.digits(), (a, b) -> a | b));
        List<String> phrases = new ArrayList<>();
        byCell.entrySet().stream()
                .collect(groupingBy(Map.Entry::getValue, LinkedHashMap::new, mapping(Map.Entry::getKey, toList())))
                .forEach((digits, cells) -> phrases.add(digits(digits) + " from " + cells(cells)));
        if (phrases.size() <= 2) {
            return String.join(", and ", phrases);
        }
        int count = byCell.values().stream().mapToInt(Long::bitCount).sum();
        return count + " candidates from " + cells(List.copyOf(byCell.keySet()));
    }

    /** A clause on those of the cells that have one candidate left, if any has. */
    private String singles(List<Integer> cells, long[] candidates) {
        List<String> singles = cells.stream()
                .filter(cell -> Long.bitCount(candidates[cell]) == 1)
                .map(cell -> digits(candidates[cell]) + " in " + layout.cellName(cell))
                .toList();
        if (singles.size() > MOST_NAMED) {
            return "; that leaves one candidate in " + singles.size() + " cells";
        }
        return singles.isEmpty() ? "" : "; that leaves only " + Phrases.listed(singles);
    }

    private String cells(List<Integer> cells) {
        return cells.size() > MOST_NAMED
                ? cells.size() + " cells"
                : Phrases.listed(cells.stream().map(layout::cellName).toList());
    }

    private String digits(long digits) {
        return Phrases.listed(
                Arrays.stream(Digits.toArray(digits)).mapToObj(alphabet::symbol).toList());
    }
}
