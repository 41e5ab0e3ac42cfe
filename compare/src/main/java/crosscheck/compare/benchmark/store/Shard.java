package crosscheck.compare.benchmark.store;

import crosscheck.compare.output.Numbers;
import crosscheck.puzzles.BadInputException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of {@code count} slices of a run, from 1. Index 0 stands for all of them. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = all(1);
    private static final int MOST = 10_000;

    public Shard {
        if (count < 1 || count > MOST || index < 0 || index > count) {
            throw new BadInputException("a run has 1 to " + Numbers.whole(MOST)
                    + " shards, numbered from 1; there is no shard " + index + "/" + count);
        }
    }

    public static Shard all(int count) {
        return new Shard(0, count);
    }

    /** Reads {@code I/N}. */
    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("([1-9]\\d{0,8})/(\\d{1,9})").matcher(text);
        if (!parts.matches()) {
            throw new BadInputException("'" + text + "' is not a shard; write I/N with I from 1 to N, as in 2/8");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** Puzzles are dealt out in turn, so that a hard stretch of a file is spread over all the shards. */
    public boolean holds(int puzzle) {
        return index == 0 || puzzle % count == index - 1;
    }

    /** The sub-folder of this shard in the folder of its run. */
    public Path folderIn(Path run) {
        return run.resolve("shard-" + index + "-of-" + count);
    }
}
