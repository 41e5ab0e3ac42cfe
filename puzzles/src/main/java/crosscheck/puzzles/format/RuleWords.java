package crosscheck.puzzles.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The words in titles, keys and columns that show that a puzzle may have more rules than its cells show. */
enum RuleWords {
    VARIANT("sudoku ?x|x ?(sudo|do)ku|xv|diagonals?(?! ?symm)|windoku|hyper ?(sudoku)?|anti ?(knight|king)|killer"
            + "|kropki|thermo(meter)?s?|sandwich|(non ?)?consecutive|futoshiki|greater than|odd ?even|even ?odd"
            + "|samurai|disjoint|renban|whispers?|skyscrapers?|arrow sudoku|sumdoku"),
    JIGSAW("jigsaw|irregular|squiggly|nonomino"),
    CLASSIC("^(classic|standard)"),
    /** Text that lists clues, rather than names a puzzle. */
    CLUES("^(sums?|arrows?|inequalities|dots$|constraints$)|cages?|r ?\\d+ ?c ?\\d+"),
    KEY("variants?|rules?|constraints?|regions?|cages?|sums?|dots|arrows?|symbols|pencilmarks|parity|knight|king"),
    BOX("^box$|(reg|region|box|block|sub ?grid) ?(w|h|width|height|rows|cols|columns|size|shape)");

    static final String ADVICE = "state its rules with --variant (such as diagonal, or none), or write it as JSON";

    private static final List<String> NO_RULES =
            List.of("", "classic", "standard", "normal", "regular", "none", "false", "no", "0");

    private final Pattern pattern;

    RuleWords(String words) {
        pattern = Pattern.compile("(?<!\\w)(" + words + ")(?!\\w)");
    }

    /** Whether a key or a column of this name holds rules. */
    static boolean isKey(String key) {
        return (KEY.isIn(key) || VARIANT.isIn(key) || JIGSAW.isIn(key)) && !BOX.isIn(key);
    }

    /** Whether this value could state a rule under this key. The symmetry of the givens is none. */
    static boolean couldBeRule(String key, String value) {
        return isKey(key)
                ? !NO_RULES.contains(value.toLowerCase(Locale.ROOT))
                : (VARIANT.isIn(value) || JIGSAW.isIn(value)) && !key.matches("(?i).*symmetr.*");
    }

    /** Looks among the words of the text, however they are joined: as antiKnight, anti_knight or Anti-Knight. */
    boolean isIn(String text) {
        if (!Cells.run(text).has(Character::isLetter)) {
            return false;
        }
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            plain.append(i > 0 && Character.isUpperCase(c) && Character.isLowerCase(text.charAt(i - 1)) ? " " : "");
            plain.append(Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : ' ');
        }
        return pattern.matcher(plain.toString().strip()).find();
    }
}
