package crosscheck.puzzles.format.json;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Choice;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.ClueType;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.core.CellNames;
import crosscheck.puzzles.format.core.Members;
import crosscheck.puzzles.format.core.Words;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A clue in our JSON: an object with its {@code type}, and a key for each component of its record. */
public final class ClueJson {
    static final String TYPE = "type";

    private ClueJson() {}

    static Clue read(Map<?, ?> object, CellNames names) {
        String name = Members.text(object.get(TYPE), "'type'");
        ClueType type = ClueType.named(name)
                .orElseThrow(() -> new BadInputException("the type " + Words.quote(name)
                        + " is unknown; docs/clues.md lists the types, and what goes under 'cages' and 'rules'"));
        Members.requireKeys(
                object,
                Stream.concat(Stream.of(TYPE), type.parts().stream().map(ClueType.Part::name))
                        .toList());
        return type.create(type.parts().stream()
                .map(part -> value(object.get(part.name()), part.type(), part, names))
                .toList());
    }

    private static Object value(@Nullable Object json, Type type, ClueType.Part part, CellNames names) {
        String what = "'" + part.name() + "'";
        if (type instanceof ParameterizedType list) {
            return part.isOnBoard()
                    ? names.cells(json, what)
                    : Members.list(json, what).stream()
                            .map(element -> value(element, list.getActualTypeArguments()[0], part, names))
                            .toList();
        }
        if (type instanceof Class<?> choices && choices.isEnum()) {
            return Choice.named(Members.text(json, what), part.name(), choices.getEnumConstants());
        }
        return part.isOnBoard() ? names.cell(Members.text(json, what)) : Members.whole(json, what);
    }

    public static void write(Clue clue, Layout layout, JsonGenerator json) {
        ClueType type = ClueType.of(clue);
        List<Object> values = type.values(clue);
        json.writeStartObject().writeStringProperty(TYPE, type.name());
        for (int i = 0; i < values.size(); i++) {
            json.writeName(type.parts().get(i).name());
            write(values.get(i), type.parts().get(i), layout, json);
        }
        json.writeEndObject();
    }

    private static void write(Object value, ClueType.Part part, Layout layout, JsonGenerator json) {
        if (value instanceof List<?> list) {
            json.writeStartArray();
            list.forEach(element -> write(element, part, layout, json));
            json.writeEndArray();
        } else if (value instanceof Integer number && !part.isOnBoard()) {
            json.writeNumber(number);
        } else {
            json.writeString(value instanceof Integer cell ? layout.cellName(cell) : value.toString());
        }
    }
}
