package crosscheck.puzzles.format;

import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes records of what a reader finds. A board waits here until the next puzzle begins, since what stands below it may
 * be its solution, its regions, or rules that we cannot read. What could change a puzzle is used, or refuses it.
 */
final class Records {
    private static final String NO_MAP = ", but this grid has no map; add one, or say --variant none";

    private final Notation notation;
    private final Queue<Entry> ready = new ArrayDeque<>();
    private @Nullable Draft held;
    private boolean begun;
    private boolean ended;

    // What stands above the next board.
    private Title title = Title.NONE;
    private String name = "";
    private @Nullable Board regions;
    private Entry.@Nullable Invalid unread;
    private boolean unreadIsReported;

    /** Words that name rules, until a puzzle answers for them. */
    private Entry.@Nullable Invalid unclaimed;

    // Reasons to refuse that hold for the rest of the file.
    private String variantDoubt = "";
    private String jigsawDoubt = "";
    private String boxDoubt = "";

    Records(ReadOptions options) {
        notation = new Notation(options);
    }

    /** The record that this reading gives, or an invalid one that says why it was refused. */
    static Entry attempt(Origin origin, Supplier<Entry> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            return new Entry.Invalid(origin, String.valueOf(e.getMessage()));
        }
    }

    Notation notation() {
        return notation;
    }

    /** Whether words and stray text may be rules. They are not, once the user has stated the rules. */
    boolean doubts() {
        return notation.options().variants().isEmpty();
    }

    /** Whether nothing that has been read or stated bears on the next board. */
    boolean isPlain() {
        return title == Title.NONE && variantDoubt.isEmpty() && jigsawDoubt.isEmpty() && unread == null && doubts();
    }

    /** The next record, for which the reader reads no more than it must; or null after the last. */
    @Nullable
    Entry next(FormatReader reader) throws IOException {
        while (ready.isEmpty() && !ended) {
            ended = !reader.advance();
            if (ended) {
                finish();
            }
        }
        return ready.poll();
    }

    /** The name of the file, which is a title of each puzzle whose format cannot state its rules. */
    void heedName(Origin file) {
        String name = FilenameUtils.getBaseName(file.source());
        if (RuleWords.VARIANT.isIn(name) || RuleWords.JIGSAW.isIn(name)) {
            heed(file, name);
            unclaimed = null;
        }
    }

    /** A record that states its own rules, and to which nothing else belongs. A title may still ask for more. */
    void whole(Entry entry) {
        release();
        boolean lacksRules = unclaimed != null
                && entry instanceof Entry.Valid valid
                && valid.puzzle().layout().isClassic();
        ready.add(
                lacksRules
                        ? new Entry.Invalid(
                                entry.origin(), requireNonNull(unclaimed).cause())
                        : entry);
        begun = true;
        unclaimed = null;
    }

    void title(Origin origin, String text) {
        if (!note(origin, text)) {
            return;
        }
        Title kind = Title.of(text);
        title = title.followedBy(kind);
        name = Title.name(text);
        unread = unreadIsReported ? null : unread;
    }

    /** Accounts for text that is no board, and says whether it can be passed over. */
    boolean note(Origin origin, String text) {
        if (SkippedText.matters(text, doubts()) || (doubts() && RuleWords.CLUES.isIn(text))) {
            unread(origin, Words.quote(text.strip()) + " lists clues or cells");
            return false;
        }
        heed(origin, text);
        return true;
    }

    /** A title or a comment, which may name the rules of the puzzles below it. */
    void heed(Origin origin, String text) {
        if (doubts() && (RuleWords.namesVariant(text) || SkippedText.namesCells(text))) {
            String sign = SkippedText.namesCells(text) ? " may list clues; " : " names a variant; ";
            variantDoubt = Words.quote(text.strip()) + sign + RuleWords.ADVICE;
            unclaimed = new Entry.Invalid(origin, variantDoubt);
        } else if (RuleWords.CLASSIC.isIn(text)) {
            variantDoubt = "";
        }
        if (RuleWords.JIGSAW.isIn(text)) {
            jigsawDoubt = Words.quote(text.strip()) + " names a jigsaw" + NO_MAP;
            unclaimed = doubts() ? new Entry.Invalid(origin, jigsawDoubt) : null;
        }
        mention(text);
    }

    /** Words that may state the shape of the boxes. */
    void mention(String text) {
        if (notation.options().box().isEmpty() && RuleWords.BOX.isIn(text)) {
            boxDoubt = Words.quote(text.strip()) + " seems to state the boxes; repeat that with --box";
        }
    }

    /** A board that has a line to itself. Unless it has a title, nothing belongs to it, so it does not wait. */
    void line(Board board) {
        boolean waits = title != Title.NONE;
        if (!waits) {
            release();
        }
        if (board.cells().isRegionMap(board.side())) {
            jigsawDoubt = "line " + board.origin().line() + " is a map of regions" + NO_MAP;
            damaged(board.origin(), "this is a map of regions; draw the jigsaw in rows, or write it as JSON");
        } else if (!takeSolution(board)) {
            begin(board);
        }
        if (!waits) {
            release();
        }
    }

    /** Rows that should make a board: a puzzle, its solution or its regions. */
    void rows(Origin origin, List<Row> rows, Supplier<Board> reading) {
        try {
            Board board = reading.get();
            if (title == Title.PROGRESS && held != null) {
                title = Title.NONE;
            } else if (board.cells().isRegionMap(board.side())) {
                takeRegions(board);
            } else if (!takeSolution(board)) {
                if (board.isFull() && !notation.couldRead(board.cells(), board.side())) {
                    // This throws, and names the strange symbol.
                    notation.read(origin, notation.layout(board.side()), board.cells(), Cells.NONE);
                }
                if (title == Title.SOLUTION && held != null && held.isCompletedBy(board.cells())) {
                    damaged(origin, "this is titled as a solution, but has blanks");
                } else if (title == Title.RULES && doubts()) {
                    unread(origin, Words.quote(name) + " seems to title rules; " + RuleWords.ADVICE);
                } else if (board.cells().repeats(board.side())) {
                    unread(origin, "these cells are neither a puzzle nor a map of " + board.side() + " equal regions");
                } else {
                    if (held != null && held.completes(board)) {
                        held.refuse("this may be the solution of the puzzle below it; move it below that puzzle");
                    }
                    begin(board);
                }
            }
        } catch (BadInputException e) {
            refuse(origin, rows, e);
        }
    }

    /** Rows that make no board. */
    void refuse(Origin origin, List<Row> rows, BadInputException cause) {
        if (title == Title.PROGRESS && held != null) {
            title = Title.NONE;
        } else if (title.isOfSolution() || Board.resemblesPuzzle(rows)) {
            damaged(origin, String.valueOf(cause.getMessage()));
        } else {
            unread(origin, String.valueOf(cause.getMessage()));
        }
    }

    /** A puzzle that cannot be read. */
    void damaged(Origin origin, String cause) {
        begin(origin).fault = cause;
    }

    /** Text that is neither a puzzle nor a title. It may hold rules, so it refuses the puzzles on either side. */
    void unread(Origin origin, String cause) {
        if (!doubts()) {
            whole(new Entry.Invalid(origin, cause));
        } else if (unread == null) {
            unread = new Entry.Invalid(origin, cause);
            unreadIsReported = held != null;
            if (held != null) {
                held.refuse(doubt(unread));
            }
        }
    }

    /** Ends the puzzle above: nothing that follows belongs to it. */
    void release() {
        Draft draft = held;
        if (draft == null) {
            return;
        }
        held = null;
        if (draft.board != null && draft.regions.count() == 0) {
            draft.refuse(Math.sqrt(draft.board.side()) % 1 == 0 ? "" : boxDoubt);
            draft.refuse(doubts() ? jigsawDoubt : "");
        }
        ready.add(attempt(draft.origin, () -> draft.read(notation)));
    }

    /** Ends a file or an object. A title that no board follows is about the one above. */
    void finish() {
        if (held != null) {
            held.refuse(variantDoubt);
        } else if (unclaimed != null && unread == null) {
            ready.add(unclaimed);
        }
        release();
        if (unread != null && !unreadIsReported) {
            ready.add(unread);
        }
        if (regions != null) {
            ready.add(new Entry.Invalid(regions.origin(), "this is a map of regions, but no grid stands beside it"));
        }
        forgetAbove();
    }

    private boolean takeSolution(Board board) {
        boolean completes = held != null && held.isCompletedBy(board.cells());
        boolean full = board.isFull();
        if (!full || !(title.isOfSolution() ? begun : completes && title != Title.PUZZLE)) {
            return false;
        }
        // One that is in a list, or has another number than the puzzle above, may be that of an earlier puzzle.
        String number = name.replaceAll("\\D", "");
        if (held != null && held.solution.count() == 0) {
            boolean own = number.isEmpty() || number.equals(held.origin.name().replaceAll("\\D", ""));
            held.solution = completes || (own && title != Title.SOLUTIONS) ? board.cells() : Cells.NONE;
        }
        title = title == Title.SOLUTIONS ? title : Title.NONE;
        name = "";
        return true;
    }

    private void takeRegions(Board map) {
        jigsawDoubt = "line " + map.origin().line() + " begins a map of regions" + NO_MAP;
        if (held != null && held.regions.count() == 0) {
            held.regions = map.cells();
            title = Title.NONE;
            name = "";
        } else if (regions == null) {
            regions = map;
            title = Title.PUZZLE;
        } else {
            unread(map.origin(), "this is a second map of regions");
        }
    }

    private void begin(Board board) {
        begun |= !(title.isOfSolution() && board.isFull());
        Draft draft = begin(board.origin());
        draft.board = board;
        draft.solution = board.solution();
    }

    private Draft begin(Origin origin) {
        release();
        Draft draft = new Draft(origin.name().isEmpty() ? origin.named(name) : origin);
        draft.regions = regions == null ? Cells.NONE : regions.cells();
        draft.refuse(unread == null ? variantDoubt : doubt(unread));
        held = draft;
        forgetAbove();
        return draft;
    }

    private void forgetAbove() {
        title = Title.NONE;
        name = "";
        regions = null;
        unread = null;
        unclaimed = null;
    }

    private static String doubt(Entry.Invalid unread) {
        return "line " + unread.origin().line() + " may hold rules of this puzzle, but cannot be read ("
                + unread.cause() + "); remove it, or write the puzzle as JSON";
    }
}
