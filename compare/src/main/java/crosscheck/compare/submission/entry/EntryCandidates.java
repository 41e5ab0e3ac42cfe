package crosscheck.compare.submission.entry;

import crosscheck.compare.submission.entry.Member.Kind;
import crosscheck.compare.submission.source.SolverNames;
import crosscheck.compare.worker.Counting;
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
                .filter(code -> named.isEmpty()
                        ? SolverNames.isPlainest(code.name()) || isForCounting(code) || catalog.mayWrite(code)
                        : isNamed(code))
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

    static boolean isForCounting(Member code) {
        return code.kind() != Kind.CONSTRUCTOR && SolverNames.counting(code.name()) != Counting.NONE;
    }

    /** How unlike a solver's way in it looks. */
    private int rank(Member code) {
        if (code.isLeetCodes() || code.isMain()) {
            return code.isLeetCodes() ? 0 : 11;
        }
        if (isForCounting(code)) {
            return catalog.isRoot(code) ? 3 : 6;
        }
        if (code.kind() != Kind.CONSTRUCTOR && SolverNames.isForSolving(code.name())) {
            return (catalog.isRoot(code) ? 1 : 4) + (SolverNames.isPlainest(code.name()) ? 0 : 1);
        }
        return (catalog.recurses(code) ? 7 : 9) + (catalog.isRoot(code) && code.kind() != Kind.CONSTRUCTOR ? 0 : 1);
    }

    /** Whether it is plainly the solver: no helper, and not a lesser method beside one that is named for solving. */
    boolean isTheSolver(Member code) {
        boolean isFirst = isForSolving(code)
                && catalog.isRoot(code)
                && code.name().equals(ranked.get(0).name());
        return !isForCounting(code) && (areNamedByUser() || code.isLeetCodes() || isFirst);
    }
}
