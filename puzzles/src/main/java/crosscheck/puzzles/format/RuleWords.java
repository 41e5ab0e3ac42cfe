package crosscheck.puzzles.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The words in titles, keys and columns that show that a puzzle may have more rules than its cells show. */
enum RuleWords {
    VARIANT(
            "sudoku ?x|x ?(sudo|do)ku|xv|is x|diag(onals?)?(?! ?symm)|windoku|hyper ?(sudoku)?|anti ?(knight|king)|killer"
                    + "|kropki|thermo(meter)?s?|sandwich|(non ?)?consecutive|futoshiki|greater than|odd ?even|even ?odd"
                    + "|samurai|disjoint|renban|whispers?|skyscrapers|(skyscraper|arrow) sudoku|sumdoku"
                    + "|ken ?ken|calcudoku|mathdoku|(between|entropic|modular|zipper) lines?|nabner|region sums?|x sums?|^arrows?$"
                    + "|girandola|latin square|palindromes?|argyle|(knight|king) ?s? move|rules apply \\w+"),
    JIGSAW("jigsaw|irregular|squiggly|nonomino"),
    CLASSIC("^classic"),
    /** Text that lists clues, rather than names a puzzle. */
    CLUES("^(sums?|arrows?|inequalities|cage|dots$|constraints$)|cages"),
    KEY("variants?|rules?|constraints?|regions?|cages|sums?|dots|arrows?|symbols|pencilmarks|parity"
            + "|^(cage|knight|king)"),
    /** Words that are rules in a key, but may be a surname in a title. */
    NAME_OR_KEY("cage|knight|king|^(odd|even)s?$"),
    /** A key whose value says which Sudoku this is. */
    KIND("^((puzzle|sudoku|game) )?(type|kind)$"),
    /** What may stand before "Sudoku" and change no rule. */
    PLAIN(
            "(classic|standard|normal|regular|plain|simple|basic|(eas|tough|hard)\\w*|medium|moderate|intermediate"
                    + "|difficult|expert|evil|extreme|fiendish|diabolical|beginner|daily|weekly|\\w+day|s|a|the|my|this|new|first"
                    + "|second|sample|example|test|random|empty|solved|unsolved|valid|invalid|mini|hex|web|puzzle|sudoku"
                    + "|guardian|telegraph|times|nyt|post|mail|news|herald|tribune|journal|newspaper|online|free|printable) sudoku"),
    /** The shorter side of a box is at most 5 up to side 41, and no board that has oblong boxes is as small. */
    BOX("^box$|(reg|region|box|block|sub ?grid) ?(w|h|width|height|rows|cols|columns|size|shape)"
            + "|([hmnw]|width|height|rows|cols|columns) [2-5]"
            + "|(box|block|region)e?s? (of |are )?\\d+ (x |by )?\\d+|\\d+ (x |by )?\\d+ (box|block|region)e?s?");

    /** Variants are too many to list, but most are titled alike. */
    private static final Pattern QUALIFIED =
            Pattern.compile("\\W*+(\\p{Lu}[\\p{L}']*+[ -]){1,3}(Sudoku|SUDOKU)[\\W\\d]*+");

    static final String ADVICE = "state its rules with --variant (such as diagonal, or none), or write it as JSON";

    private static final List<String> NO_RULES =
            List.of("", "classic", "standard", "normal", "regular", "none", "false", "no", "0");

    private final Pattern pattern;

    RuleWords(String words) {
        pattern = Pattern.compile("(?<!\\w)(" + words + ")(?!\\w)");
    }

    /** Whether a key or a column of this name holds rules. */
    static boolean isKey(String key) {
        return (KEY.isIn(key) || NAME_OR_KEY.isIn(key) || VARIANT.isIn(key) || JIGSAW.isIn(key)) && !BOX.isIn(key);
    }

    static boolean namesVariant(String text) {
        return VARIANT.isIn(text) || (QUALIFIED.matcher(text).matches() && !PLAIN.isIn(text) && !JIGSAW.isIn(text));
    }

    /** Whether this value could state a rule under this key. The symmetry of the givens is none. */
    static boolean couldBeRule(String key, String value) {
        if (NO_RULES.contains(value.toLowerCase(Locale.ROOT))) {
            return false;
        }
        String title = KIND.isIn(key) || (key.isEmpty() && value.equalsIgnoreCase("x"))
                ? value.toUpperCase(Locale.ROOT) + " Sudoku"
                : value;
        return isKey(key) || ((namesVariant(title) || JIGSAW.isIn(value)) && !key.matches("(?i).*symmetr.*"));
    }

    /** Looks among the words of the text, however they are joined: as antiKnight, anti_knight, Killer1 or Xsudoku. */
    boolean isIn(String text) {
        if (!Cells.run(text).has(Character::isLetter)) {
            return false;
        }
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            char before = i > 0 ? text.charAt(i - 1) : c;
            boolean begins = Character.isUpperCase(c) && Character.isLowerCase(before);
            plain.append(begins || Words.isDigit(c) != Words.isDigit(before) ? " " : "");
            plain.append(Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : ' ');
        }
        List<String> words = Words.split(plain.toString().replace("sudoku", " sudoku "), "");
        return pattern.matcher(String.join(" ", words)).find();
    }
}
