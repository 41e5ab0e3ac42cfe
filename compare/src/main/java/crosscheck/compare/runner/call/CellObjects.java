package crosscheck.compare.runner.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the cells of a board that keeps an object for each, however they are nested. */
final class CellObjects {
    private static final int DEEPEST = 6;

    private final Class<?> type;
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Object> cells = new ArrayList<>();

    private CellObjects(Class<?> type) {
        this.type = type;
    }

    /** The objects of this type within a board, in the order that it holds them. By columns does as well as by rows. */
    static List<Object> in(Object board, Class<?> type) {
        CellObjects search = new CellObjects(type);
        search.visit(board, 0);
        return search.cells;
    }

    private void visit(@Nullable Object value, int depth) {
        if (value == null || value instanceof String || depth > DEEPEST || !seen.add(value)) {
            return;
        }
        if (type.isInstance(value)) {
            cells.add(value);
            return;
        }
        Stream.concat(Cells.elements(value).stream(), Place.fields(value)).forEach(inner -> visit(inner, depth + 1));
    }
}
