package crosscheck.compare.runner.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class ClassesTest {
    @Test
    void aClassFileFromALaterJdkIsEditedAllTheSame() throws IOException {
        byte[] code = IOUtils.resourceToByteArray("/crosscheck/handwritten/LeetCodeSolver.class");
        code[7] = 99;
        List<String> seen = new ArrayList<>();
        byte[] edited = Classes.edited(code, (owner, name, descriptor, next) -> {
            seen.add(name);
            return next;
        });
        assertThat(seen).contains("solveSudoku");
        assertThat(edited[7]).isEqualTo((byte) 99);
    }
}
