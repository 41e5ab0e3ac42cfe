package crosscheck.compare.submission.compiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class ClassesTest {
    @Test
    void aClassFileFromALaterJdkIsEditedAllTheSame() throws IOException {
        byte[] code = IOUtils.resourceToByteArray("/crosscheck/handwritten/LeetCodeSolver.class");
        code[7] = 99;
        byte[] edited = Classes.edited(code, StepLimit::countSteps);
        assertThat(new String(edited, ISO_8859_1)).contains("StepLimit");
        assertThat(edited[7]).isEqualTo((byte) 99);
    }
}
