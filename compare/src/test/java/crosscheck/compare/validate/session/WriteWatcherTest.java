package crosscheck.compare.validate.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class WriteWatcherTest {
    @Test
    void aClassFileFromALaterJdkIsRewrittenAllTheSame() throws IOException {
        byte[] code = IOUtils.resourceToByteArray("/crosscheck/handwritten/LeetCodeSolver.class");
        byte[] expected = WriteWatcher.rewrite(code);
        assertThat(new String(expected, ISO_8859_1)).contains("WriteWatcher");
        code[7] = 99;
        expected[7] = 99;
        assertThat(WriteWatcher.rewrite(code)).isEqualTo(expected);
    }
}
