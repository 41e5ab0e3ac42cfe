package crosscheck.puzzles;

import java.util.StringJoiner;

/** Picks one of a fixed set of things, such as the engines, by the name that users write. */
public final class Choice {
    private Choice() {}

    /** The choice whose {@code toString} is this name, in any letter case. A refusal lists them all. */
    public static <T> T named(String name, String noun, T[] choices) {
        StringJoiner names = new StringJoiner(", ");
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(name)) {
                return choice;
            }
            names.add(choice.toString());
        }
        throw new BadInputException("unknown " + noun + " '" + name + "'; the " + noun + "s are " + names);
    }
}
