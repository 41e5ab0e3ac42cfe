package crosscheck.puzzles.format.fpuzzles;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.format.core.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Expands text that the lz-string format has packed into Base64. The format is LZW with codes that grow a bit at a time,
 * lowest bit first. Codes 0 and 1 bring a new character of 8 or 16 bits, 2 ends the text, and each other is a phrase.
 *
 * <p>The text can be as long as the square of the link, and the Java libraries for it cannot be told to stop.
 */
final class LzString {
    private static final String SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int END = 2;
    private static final int FIRST_PHRASE = 3;

    /** A part of the text. */
    private record Phrase(int start, int end) {}

    private final String packed;
    private int bitsRead;

    private LzString(String packed) {
        // The form for addresses writes - for /.
        this.packed = packed.replace('-', '/');
    }

    static String expand(String packed) {
        return new LzString(packed).expand();
    }

    private String expand() {
        StringBuilder text = new StringBuilder();
        List<Phrase> phrases = new ArrayList<>();
        for (int previous = -1; ; ) {
            // The packer is one phrase ahead: the last piece, with the first character of this one.
            int highest = FIRST_PHRASE + phrases.size() - (previous < 0 ? 1 : 0);
            int code = read(Integer.SIZE - Integer.numberOfLeadingZeros(highest));
            int start = text.length();
            if (code == END) {
                return text.toString();
            } else if (code > highest) {
                throw new BadInputException("the link is damaged");
            } else if (code < END) {
                text.append((char) read(code == 0 ? 8 : 16));
                phrases.add(new Phrase(start, start + 1));
            }
            if (previous >= 0) {
                phrases.add(new Phrase(previous, start + 1));
            }
            if (code > END) {
                Phrase phrase = phrases.get(code - FIRST_PHRASE);
                IntStream.range(phrase.start, phrase.end).forEach(i -> text.append(text.charAt(i)));
            }
            if (text.length() > Lines.MAX_LENGTH) {
                throw new BadInputException("the link holds more than 2,000,000 characters");
            }
            previous = start;
        }
    }

    private int read(int bits) {
        int value = 0;
        for (int i = 0; i < bits; i++, bitsRead++) {
            int six = bitsRead / 6 < packed.length() ? SYMBOLS.indexOf(packed.charAt(bitsRead / 6)) : -1;
            if (six < 0) {
                throw new BadInputException("the link is cut short");
            }
            value |= ((six >> (5 - bitsRead % 6)) & 1) << i;
        }
        return value;
    }
}
