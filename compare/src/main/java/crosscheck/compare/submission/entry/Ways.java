package crosscheck.compare.submission.entry;

import crosscheck.compare.submission.entry.Argument.Literal;
import crosscheck.compare.submission.entry.Argument.Slot;
import crosscheck.compare.submission.entry.Member.Kind;
import crosscheck.compare.submission.entry.Member.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the plausible ways to call a member, likeliest first. None of the user's code runs. */
final class Ways {
    private static final Pattern LOADER = Pattern.compile(
            "(?i)(set|init|load|read|parse|fill|build|create|make|prepare|populate|add|put|from|input|enter|import|insert).*");
    private static final Pattern DIGIT = Pattern.compile("(?i)(set_?)?(cell_?)?(value|val|data|num|number|digit)");
    private static final Pattern FILE_NAME = Pattern.compile("(?i).*(file|path|name).*");
    private static final int MOST_PARAMETERS = 6;
    private static final int MOST_OBJECTS = 24;

    /** Arguments, and the steps that make the objects among them. */
    private record Choice(List<CallStep> before, List<Argument> arguments) {
        Choice(Argument argument) {
            this(List.of(), List.of(argument));
        }

        /** A second board is room for the answer. */
        Choice and(Choice next) {
            boolean isSecond = arguments.contains(Slot.BOARD) && next.arguments.contains(Slot.BOARD);
            return new Choice(
                    Ranked.joined(before, next.before),
                    Ranked.joined(arguments, isSecond ? List.of(Slot.ROOM) : next.arguments));
        }
    }

    private final Catalog catalog;
    private final Map<List<Object>, List<List<CallStep>>> objects = new HashMap<>();

    Ways(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Those that hand it a board. */
    List<Way> of(Member entry) {
        List<List<CallStep>> receivers = entry.kind() == Kind.METHOD ? objects(entry.owner(), 2) : List.of(List.of());
        List<List<CallStep>> statics = entry.isMain() ? List.of(List.of()) : loads(entry.owner(), "", 1);
        List<List<CallStep>> prepared = Ranked.pairs(statics, loads -> receivers.stream()
                .map(made -> Ranked.joined(loads, made))
                .toList());
        Map<String, List<List<CallStep>>> calls = new HashMap<>();
        return Ranked.pairs(
                prepared, before -> calls
                        .computeIfAbsent(entry.kind() == Kind.METHOD ? lastMade(before) : "", on -> calls(entry, on, 2))
                        .stream()
                        .map(call -> new Way(
                                Ranked.joined(before, call).stream().distinct().toList(), catalog.files()))
                        .filter(way -> way.solver().equals(entry)
                                && !doesItsWork(way)
                                && way.steps().stream()
                                        .anyMatch(step -> step.boardType().isPresent()))
                        .limit(4 * MOST_OBJECTS)
                        .toList());
    }

    /** What the solver calls itself may be the search, which must not be done for it. */
    private boolean doesItsWork(Way way) {
        return way.steps().subList(0, way.steps().size() - 1).stream()
                .filter(step ->
                        step.member().kind() == Kind.METHOD || step.member().kind() == Kind.FUNCTION)
                .anyMatch(
                        step -> !step.arguments().contains(Slot.DIGIT) && catalog.reaches(way.solver(), step.member()));
    }

    private static String lastMade(List<CallStep> steps) {
        CallStep last = steps.get(steps.size() - 1);
        return last.on().isEmpty() ? last.member().owner() : last.on();
    }

    /** Ways to make an object of the class or of a subclass, with and without the board in it. Empty text stands for any class. */
    private List<List<CallStep>> objects(String type, int depth) {
        List<Object> key = List.of(type, depth);
        if (depth >= 0 && !objects.containsKey(key)) {
            List<List<CallStep>> made = catalog.members()
                    .filter(member ->
                            member.kind() == Kind.CONSTRUCTOR && (type.isEmpty() || catalog.isA(member.owner(), type)))
                    .flatMap(constructor ->
                            calls(constructor, "", depth - 1).stream().limit(4))
                    .toList();
            List<List<CallStep>> loaded =
                    Ranked.pairs(made, bare -> loads(lastMade(bare), lastMade(bare), depth).stream()
                            .skip(1)
                            .map(loads -> Ranked.joined(bare, loads))
                            .toList());
            objects.put(
                    key,
                    Ranked.joined(made, loaded).stream().limit(MOST_OBJECTS).toList());
        }
        return objects.getOrDefault(key, List.of());
    }

    /**
     * Nothing; a step that takes the board; the same after setting sizes; and each with a function that then prepares. They
     * apply to an object, or with empty text for it, to the static state of the class.
     */
    private List<List<CallStep>> loads(String type, String on, int depth) {
        List<Member> own = catalog.members()
                .filter(member -> on.isEmpty()
                        ? (member.kind() == Kind.FUNCTION || member.kind() == Kind.VARIABLE)
                                && (member.owner().isEmpty() || catalog.isA(type, member.owner()))
                        : (member.kind() == Kind.METHOD || member.kind() == Kind.FIELD)
                                && catalog.isA(type, member.owner()))
                .filter(member ->
                        member.isVariable() || (LOADER.matcher(member.name()).matches() && !catalog.recurses(member)))
                .toList();
        List<List<CallStep>> takers = takers(own, on, depth);
        List<CallStep> sizes = own.stream()
                .filter(member ->
                        member.isVariable() && member.parameters().get(0).type() == ValueType.NUMBER)
                .map(size -> new CallStep(size, on, List.of(NumberPatterns.guess(size.name()))))
                .filter(size -> !size.arguments().contains(Literal.ZERO))
                .toList();
        List<List<CallStep>> plain = Ranked.joined(List.of(List.of()), takers);
        List<List<CallStep>> loads = new ArrayList<>(plain);
        plain.stream().filter(any -> !sizes.isEmpty()).forEach(taker -> loads.add(Ranked.joined(sizes, taker)));
        own.stream()
                .filter(member -> member.parameters().isEmpty())
                .forEach(preparation -> plain.forEach(
                        taker -> loads.add(Ranked.joined(taker, List.of(new CallStep(preparation, on, List.of()))))));
        return loads;
    }

    /** Functions and variables that take the board whole, or a given at a time, and then the members of a class of cells. */
    private List<List<CallStep>> takers(List<Member> own, String on, int depth) {
        Stream<List<CallStep>> whole = own.stream()
                .filter(member ->
                        !member.isVariable() || member.parameters().get(0).type() != ValueType.TEXT)
                .filter(member -> member.parameters().stream()
                        .noneMatch(each -> each.text().equals(member.owner()) && each.type() == ValueType.OBJECT))
                .flatMap(member -> calls(member, on, Math.min(0, depth - 1)).stream()
                        .filter(steps ->
                                steps.stream().anyMatch(step -> step.boardType().isPresent()))
                        .limit(member.isVariable() ? 1 : 2));
        Stream<CallStep> byGiven = own.stream()
                .filter(member -> takesDigits(member, 3))
                .flatMap(member -> Stream.of(
                        new CallStep(member, on, List.of(Slot.ROW, Slot.COLUMN, Slot.DIGIT)),
                        new CallStep(member, on, List.of(Slot.DIGIT, Slot.ROW, Slot.COLUMN))));
        Stream<CallStep> byCell = catalog.members()
                .filter(member -> (member.kind() == Kind.METHOD || member.kind() == Kind.FIELD)
                        && !member.owner().equals(on))
                .filter(member -> DIGIT.matcher(member.name()).matches() && takesDigits(member, 1))
                .limit(2)
                .map(member -> new CallStep(member, on, List.of(Slot.DIGIT)));
        return Stream.concat(whole, Stream.concat(byGiven, byCell).map(List::of))
                .toList();
    }

    private static boolean takesDigits(Member member, int count) {
        return member.parameters().size() == count
                && member.parameters().stream()
                        .allMatch(each -> each.type() == ValueType.NUMBER || each.type() == ValueType.CHARACTER);
    }

    /** Ways to fill the parameters, each with the steps that it needs first. */
    private List<List<CallStep>> calls(Member member, String on, int depth) {
        List<Choice> filled =
                member.parameters().size() > MOST_PARAMETERS ? List.of() : List.of(new Choice(List.of(), List.of()));
        for (Parameter parameter : member.parameters()) {
            List<Choice> next = choices(parameter, depth);
            filled = Ranked.pairs(
                    filled, earlier -> next.stream().map(earlier::and).toList());
        }
        return Ranked.pairs(filled, choice -> NumberPatterns.of(member.parameters(), choice.arguments).stream()
                .map(arguments -> Ranked.joined(choice.before, List.of(new CallStep(member, on, arguments))))
                .toList());
    }

    private List<Choice> choices(Parameter parameter, int depth) {
        boolean namesAFile = FILE_NAME.matcher(parameter.name()).matches();
        Stream<Argument> simple =
                switch (parameter.type()) {
                    case NUMBER_ROWS, CHARACTER_ROWS, NUMBERS, CHARACTERS -> Stream.of(Slot.BOARD, Slot.ROOM);
                    case TEXT -> namesAFile ? Stream.of(Slot.FILE, Slot.BOARD) : Stream.of(Slot.BOARD, Slot.FILE);
                    case FILE -> Stream.of(Slot.FILE);
                    case ARGUMENTS -> Stream.of(Slot.INPUT, Slot.FILE);
                    case NUMBER -> Stream.of(Literal.ZERO);
                    case TRUTH -> Stream.of(new Literal(false), new Literal(true));
                    case LIST -> Stream.of(Slot.ROOM);
                    case ANY ->
                        NumberPatterns.isNamedAsOne(parameter)
                                ? Stream.of(Literal.ZERO, Slot.BOARD)
                                : namesAFile
                                        ? Stream.of(Slot.FILE, Slot.BOARD)
                                        : Stream.of(Slot.BOARD, Literal.ZERO, Slot.FILE);
                    case OBJECT, CHARACTER, NOTHING, OTHER -> Stream.of();
                };
        List<Choice> choices = new ArrayList<>(simple.map(Choice::new).toList());
        if (parameter.type() == ValueType.OBJECT || (parameter.type() == ValueType.ANY && depth > 1)) {
            objects(parameter.text(), parameter.type() == ValueType.ANY ? 0 : depth).stream()
                    .map(steps -> new Choice(steps, List.of(new Argument.Made(lastMade(steps)))))
                    .forEach(choices::add);
            choices.add(new Choice(new Literal(null)));
        }
        return choices;
    }
}
