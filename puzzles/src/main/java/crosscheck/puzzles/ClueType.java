package crosscheck.puzzles;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.jar.JarEntry;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A kind of {@link Clue}: a record, taken apart and put together by its components. So a new kind is listed nowhere. */
public final class ClueType {
    private static final Map<Class<?>, ClueType> KNOWN = new ConcurrentHashMap<>();
    private static final Pattern WORD_START = Pattern.compile("(?<=.)(?=[A-Z])");

    /** A component of the record. */
    public record Part(String name, Type type, boolean isOnBoard) {}

    private final Class<?> type;
    private final String name;
    private final List<RecordComponent> components;
    private final List<Part> parts;

    private ClueType(Class<?> type) {
        this.type = type;
        name = type.isAnonymousClass() ? "clue" : nameOf(type.getSimpleName());
        components = type.isRecord() ? List.of(type.getRecordComponents()) : List.of();
        parts = components.stream()
                .map(each -> new Part(each.getName(), each.getGenericType(), each.isAnnotationPresent(OnBoard.class)))
                .toList();
    }

    public static ClueType of(Clue clue) {
        return KNOWN.computeIfAbsent(clue.getClass(), ClueType::new);
    }

    /** The kind that users write this way, in any letter case: {@code x-sum} is {@code clue.XSum}. */
    public static Optional<ClueType> named(String name) {
        if (!name.matches("[a-zA-Z][-a-zA-Z]{0,40}")) {
            return Optional.empty();
        }
        String simpleName = Pattern.compile("(?:^|-)([a-z])")
                .matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
        return kind(simpleName).map(type -> KNOWN.computeIfAbsent(type, ClueType::new));
    }

    private static Optional<Class<?>> kind(String simpleName) {
        try {
            return Optional.<Class<?>>of(Class.forName(Clue.class.getPackageName() + ".clue." + simpleName))
                    .filter(type -> type.isRecord() && Clue.class.isAssignableFrom(type));
        } catch (ClassNotFoundException | NoClassDefFoundError unknown) {
            return Optional.empty();
        }
    }

    /** All kinds in our package of clues. */
    public static List<ClueType> all() {
        return names().stream().flatMap(name -> named(name).stream()).toList();
    }

    /** The names of all kinds. They are read from the folder or the jar that holds their package. */
    static List<String> names() {
        URL arrow = requireNonNull(Clue.class.getResource("clue/Arrow.class"));
        try {
            Stream<String> files = arrow.openConnection() instanceof JarURLConnection jar
                    ? jar.getJarFile().stream()
                            .map(JarEntry::getName)
                            .filter(path -> path.contains("crosscheck/puzzles/clue/"))
                    : Stream.of(requireNonNull(
                            new File(arrow.toURI()).getParentFile().list()));
            return files.map(FilenameUtils::getBaseName)
                    .filter(name ->
                            !name.isEmpty() && !name.contains("-") && kind(name).isPresent())
                    .map(ClueType::nameOf)
                    .toList();
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String nameOf(String simpleName) {
        return WORD_START.matcher(simpleName).replaceAll("-").toLowerCase(Locale.ROOT);
    }

    public String name() {
        return name;
    }

    public List<Part> parts() {
        return parts;
    }

    /** The value of each part of a clue of this kind. */
    public List<Object> values(Clue clue) {
        if (!type.getPackageName().startsWith(Clue.class.getPackageName()) || !type.isRecord()) {
            throw new BadInputException(
                    "the clue " + type.getName() + " is not one of Crosscheck's, so it cannot be written as JSON,"
                            + " and it needs a moved method of its own to be mirrored");
        }
        List<Object> values = new ArrayList<>();
        try {
            for (RecordComponent component : components) {
                values.add(component.getAccessor().invoke(clue));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return values;
    }

    /** The clue with these values for its parts. */
    public Clue create(List<Object> values) {
        try {
            return (Clue) type.getConstructor(
                            components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    Clue moved(Clue clue, IntUnaryOperator target) {
        List<Object> values = values(clue);
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).isOnBoard()) {
                values.set(i, moved(values.get(i), target));
            }
        }
        return create(values);
    }

    private static Object moved(Object cells, IntUnaryOperator target) {
        return cells instanceof List<?> list
                ? list.stream().map(cell -> moved(cell, target)).toList()
                : target.applyAsInt((Integer) cells);
    }
}
