package crosscheck.compare.submission.entry;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import crosscheck.compare.submission.entry.Member.Kind;
import crosscheck.compare.submission.source.Reach;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that a {@link Host} lists of a user's code, and who calls whom in it. */
public final class Catalog {
    private static final Pattern FILE = Pattern.compile("(\\./)?([\\w-]+/){0,5}[\\w-]+\\.(txt|in|dat|sdk|csv)");

    private final List<Member> members;
    private final Map<String, Set<String>> ancestors;
    private final List<String> files;
    private final boolean isCertain;
    private final Map<String, List<Member>> byHandle;
    private final IdentityHashMap<Member, Set<String>> reached = new IdentityHashMap<>();

    /**
     * @param ancestors for each class, the author's classes and interfaces that it extends
     * @param files the text files that the code names, in or below the folder that it runs in
     * @param isCertain whether its types and uses come from compiled code, which shows no sign of another side than 9
     */
    public Catalog(List<Member> members, Map<String, Set<String>> ancestors, List<String> files, boolean isCertain) {
        this.members = members;
        this.ancestors = ancestors;
        this.files = files;
        this.isCertain = isCertain;
        byHandle = members.stream().collect(groupingBy(Member::handle));
    }

    Stream<Member> members() {
        return members.stream();
    }

    /** The programs' own ways in. */
    public Stream<Member> mains() {
        return members()
                .filter(member -> member.isMain()
                        && member.parameters().stream()
                                .map(Member.Parameter::type)
                                .toList()
                                .equals(List.of(ValueType.ARGUMENTS)));
    }

    /** Those of a program's strings that name a text file. */
    public static List<String> filesAmong(Stream<String> strings) {
        return strings.filter(FILE.asMatchPredicate()).distinct().sorted().toList();
    }

    List<String> files() {
        return files;
    }

    boolean isCertain() {
        return isCertain;
    }

    /** Whether an object of the one class is also of the other. */
    boolean isA(String owner, String wanted) {
        return owner.equals(wanted) || ancestors.getOrDefault(owner, Set.of()).contains(wanted);
    }

    private Stream<Member> withHandle(String handle) {
        return byHandle.getOrDefault(handle, List.of()).stream();
    }

    /** Its own handle, and those of all that it calls or reads, however indirectly. */
    private Set<String> reach(Member start) {
        return reached.computeIfAbsent(
                start,
                key -> Set.copyOf(Reach.from(
                        start.handle(), handle -> withHandle(handle).flatMap(member -> member.uses().stream()))));
    }

    private Stream<Member> reachedFrom(Member start) {
        return reach(start).stream().flatMap(this::withHandle);
    }

    boolean reaches(Member from, Member to) {
        return reach(from).contains(to.handle());
    }

    /** Whether it, or something that it calls, calls itself in the end. */
    boolean recurses(Member code) {
        return reachedFrom(code)
                .anyMatch(one -> one.uses().stream().flatMap(this::withHandle).anyMatch(next -> reaches(next, one)));
    }

    boolean mayWrite(Member code) {
        return reachedFrom(code)
                .anyMatch(one -> !one.isVariable() && !one.flags().contains(Member.Flag.READ_ONLY));
    }

    /** Whether it is nobody's helper: only {@code main}, and what it calls in turn, call it. */
    boolean isRoot(Member code) {
        return members()
                .noneMatch(other -> other.uses().contains(code.handle()) && !reaches(code, other) && !other.isMain());
    }

    /** Whether a member that is nobody's helper has this name. */
    public boolean hasEntryNamed(String name) {
        return members().anyMatch(member -> member.name().equals(name) && isRoot(member));
    }

    /** Whether no code that a way leaves out prepares a variable that its solver uses. */
    boolean isSelfContained(Way way) {
        return skippedSetUp(way).findAny().isEmpty();
    }

    /** Whether {@code main}, or a function that it calls, is such code. */
    boolean skipsSetUpInMain(Way way) {
        return skippedSetUp(way)
                .filter(skipped -> skipped.kind() != Kind.METHOD)
                .anyMatch(skipped -> members().anyMatch(main -> main.isMain() && reaches(main, skipped)));
    }

    /** Any constructor is taken to make a whole object. */
    private Stream<Member> skippedSetUp(Way way) {
        List<Member> called = way.steps().stream().map(CallStep::member).toList();
        boolean isMadeWhole = called.stream()
                .anyMatch(step ->
                        step.kind() == Kind.CONSTRUCTOR && !step.parameters().isEmpty());
        Set<String> run = Stream.concat(
                        called.stream(),
                        members()
                                .filter(member -> member.kind() == Kind.INITIALISER
                                        || (isMadeWhole && member.kind() == Kind.CONSTRUCTOR)))
                .flatMap(member -> reach(member).stream())
                .collect(toSet());
        Set<String> used = new HashSet<>(reach(way.solver()));
        called.stream().filter(Member::isVariable).forEach(filled -> used.remove(filled.handle()));
        return members().filter(other -> !run.contains(other.handle()) && !Collections.disjoint(other.changes(), used));
    }
}
