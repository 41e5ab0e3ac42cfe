package crosscheck.compare.submission.entry;

import crosscheck.compare.submission.entry.Member.Kind;
import crosscheck.compare.submission.source.SolverNames;
import java.util.Comparator;
import java.util.List;

/** The members that may be the way into a user's solver, the likeliest first. */
final class EntryCandidates {
    private final Catalog catalog;
    private final String named;
    private final List<Member> ranked;

    /** {@code named} is as for {@link EntrySearch#find}. */
    EntryCandidates(Catalog catalog, String named) {
        this.catalog = catalog;
        this.named = named;
        ranked = catalog.members()
                .filter(Member::isCallable)
                .filter(code ->
                        named.isEmpty() ? SolverNames.isPlainest(code.name()) || catalog.mayWrite(code) : isNamed(code))
                .sorted(Comparator.comparing(this::rank)
                        .thenComparing(code -> code.flags().contains(Member.Flag.PRIVATE))
                        .thenComparing(code -> !code.owner().endsWith("Solution")))
                .toList();
    }

    List<Member> ranked() {
        return ranked;
    }

    boolean areNamedByUser() {
        return !named.isEmpty();
    }

    /** A function outside any class may be named after its file. */
    private boolean isNamed(Member code) {
        String wanted = "." + named.replaceAll("::|\\$", ".");
        String own = "." + code.owner().replace('$', '.') + (code.kind() == Kind.CONSTRUCTOR ? "" : "." + code.name());
        return code.owner().isEmpty() ? wanted.endsWith("." + code.name()) : own.endsWith(wanted);
    }

    /** Whether its name or the user says that it solves. */
    boolean isForSolving(Member code) {
        return areNamedByUser() || (code.kind() != Kind.CONSTRUCTOR && SolverNames.isForSolving(code.name()));
    }

    /** How unlike a solver's way in it looks. */
    private int rank(Member code) {
        if (code.isLeetCodes() || code.isMain()) {
            return code.isLeetCodes() ? 0 : 10;
        }
        if (code.kind() != Kind.CONSTRUCTOR && SolverNames.isForSolving(code.name())) {
            return (catalog.isRoot(code) ? 1 : 3) + (SolverNames.isPlainest(code.name()) ? 0 : 1);
        }
        return (catalog.recurses(code) ? 5 : 8) + (catalog.isRoot(code) && code.kind() != Kind.CONSTRUCTOR ? 0 : 1);
    }

    /** Whether it is plainly the solver: no helper, and not a lesser method beside one that is named for solving. */
    boolean isTheSolver(Member code) {
        return areNamedByUser()
                || code.isLeetCodes()
                || (isForSolving(code)
                        && catalog.isRoot(code)
                        && code.name().equals(ranked.get(0).name()));
    }
}
