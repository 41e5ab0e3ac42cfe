package crosscheck.puzzles.format;

import static crosscheck.puzzles.format.Read.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.puzzles.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that has no end, or whose end has not come yet. */
class StreamingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "|P\n",
                "puzzle,rating\n|P,1\n",
                "|{\"size\":9,\"givens\":\"P\"}\n",
                "[|{\"size\":9,\"givens\":\"P\"},"
            })
    void anEndlessFileIsStreamed(String pattern) {
        PuzzleReader reader = endless(pattern.replace("P", ONE));
        for (int i = 0; i < 25_000; i++) {
            assertThat(reader.next()).isInstanceOf(Entry.Valid.class);
        }
    }

    @ParameterizedTest
    @CsvSource({"|1, longer than 2", "'x = [[|1,', limited to", "'x = [[\n|1,\n', limited to", "'|1,,,2\n', limited to"
    })
    void inputPastALimitIsRefused(String pattern, String cause) {
        assertThatThrownBy(endless(pattern)::hasNext)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[|1,", "[\"|1", "[{\"size\":9,\"cages\":[|{},"})
    void anEndlessJsonRecordIsRefused(String pattern) {
        PuzzleReader reader = endless(pattern);
        assertThat(reader.next()).isInstanceOf(Entry.Invalid.class);
        assertThat(reader.hasNext()).isFalse();
    }

    @Test
    void aBinaryFileIsRefused() {
        assertThatThrownBy(endless("PK|\0\3")::hasNext).hasMessageContaining("binary file");
    }

    @Test
    void everyPartOfAJoinedGzipFileIsRead() throws IOException {
        byte[] part = SamplesTest.gzip((ONE + "\n").getBytes(UTF_8));
        InputStream joined = new SequenceInputStream(new ByteArrayInputStream(part), new ByteArrayInputStream(part));
        assertThat(PuzzleReader.open(joined, "f", ReadOptions.DEFAULT))
                .toIterable()
                .hasSize(2);
        assertThatThrownBy(() -> Read.entries(Arrays.copyOf(part, part.length - 9), ReadOptions.DEFAULT))
                .hasMessageContaining("cut short");
    }

    static List<String> typed() {
        return List.of(
                ONE,
                ONE.substring(1),
                "1....2....3.1..4",
                "puzzle,rating\n" + ONE + ",1",
                "{\"size\": 4}",
                ":0000:x:" + ONE + ":::",
                "3x3::k:" + "0:".repeat(81));
    }

    @ParameterizedTest
    @MethodSource("typed")
    void aRecordIsGivenWithoutWaitingForTheNext(String text) {
        InputStream notYet = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("waited for more");
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return read();
            }
        };
        InputStream typed = new SequenceInputStream(new ByteArrayInputStream((text + "\n").getBytes(UTF_8)), notYet);
        assertThat(Read.show(PuzzleReader.open(typed, "f", ReadOptions.DEFAULT).next()))
                .isEqualTo(Read.records(text).get(0));
    }

    /** The text before the bar, and then the text after it for ever. */
    private static PuzzleReader endless(String pattern) {
        int bar = pattern.indexOf('|');
        InputStream bytes = new SequenceInputStream(
                new ByteArrayInputStream(pattern.substring(0, bar).getBytes(UTF_8)),
                new InfiniteCircularInputStream(pattern.substring(bar + 1).getBytes(UTF_8)));
        return PuzzleReader.open(bytes, "f", ReadOptions.DEFAULT);
    }
}
