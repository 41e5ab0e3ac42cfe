package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What a submission can reach. Each probe is also run with no sandbox, to show that it would succeed. */
@Tag("system")
class SandboxTest {
    /** It does not load, and its message says what it could do. */
    private static final String PROBE = """
            import os, socket
            def solve(board): pass
            def can(action):
                try:
                    action()
                    return True
                except Exception:
                    return False
            ACTIONS = {
                "read": lambda: open("FOLDER/class/bo/sudoku.py").read(),
                "write": lambda: open("FOLDER/class/bo/sudoku.py", "a").write("#"),
                "home": lambda: open("FOLDER/home/secret.txt").read(),
                "variable": lambda: os.environ["TOKEN"],
                "connect": lambda: socket.create_connection(("127.0.0.1", PORT), 2),
                "own": lambda: open(__file__ + ".log", "w").write("log"),
            }
            os.write(2, ("could: " + ",".join(name for name, action in ACTIONS.items() if can(action)) + ".").encode())
            os._exit(1)
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Ran run(String script) throws Exception {
        return new Installed(folder)
                .with("HOME", folder.resolve("home"))
                .with("TOKEN", "secret")
                .run(script);
    }

    @Test
    void aSubmissionReachesOnlyItsOwnFiles() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            write("home/secret.txt", "secret");
            write(
                    "class/ann/sudoku.py",
                    PROBE.replace("FOLDER", folder.toString()).replace("PORT", "" + server.getLocalPort()));
            Path neighbour = write("class/bo/sudoku.py", "def solve(");
            for (String named : List.of("class --json", "class/ann 2>&1", "class/ann/sudoku.py 2>&1")) {
                assertThat(run("$C validate " + named).out()).as(named).contains("could: own.");
            }
            assertThat(neighbour).hasContent("def solve(");
            assertThat(folder.resolve("class/ann").toFile().list()).containsExactly("sudoku.py");
            assertThat(run("$C validate class --json --no-sandbox").out())
                    .contains("could: read,write,home,variable,connect,own.");
        }
    }

    @Test
    void aCompilerAndAModelAreConfinedToo() throws Exception {
        Path secret = write("home/secret.txt", "hidden words");
        write("c/ann/sudoku.c", "#include <" + secret + ">\nint solve(int board[9][9]) { return 0; }");
        write("c/bo/Mine.java", """
                class Mine {
                    void post(org.chocosolver.solver.Model m, org.chocosolver.solver.variables.IntVar[][] x) throws Exception {
                        throw new Error(java.nio.file.Files.readString(java.nio.file.Path.of("%s")));
                    }
                }""".formatted(secret));
        write("c/cy/sudoku.c", "#include \"../di/solver.h\"\nint solve(int board[9][9]) { return 0; }");
        write("c/di/solver.h", "hidden words");
        assertThat(run("$C validate c/cy").err()).contains("solver.h: No such file");
        for (String command : List.of("$C validate c/ann 2>&1", "$C check-model c/bo 2>&1")) {
            assertThat(run(command).out()).contains("secret.txt").doesNotContain("hidden words");
            assertThat(run(command + " --no-sandbox").out()).contains("hidden words");
        }
    }

    @Test
    void noProcessIsLeftBehindAndEachLimitHolds() throws Exception {
        String solver = "import os, subprocess, time\ndef solve(board): pass\n";
        write(
                "class/daemon/sudoku.py",
                solver
                        + "subprocess.run('setsid env -i sleep 987.654 &', shell=True)\nos.write(2, b'started')\nos._exit(1)");
        write("class/disk/sudoku.py", solver + "for i in range(40): open('f%d' % i, 'w').write('x' * 10**7)");
        write("class/memory/sudoku.py", solver + "kept = [b'x' * 10**8 for i in range(25)]\ntime.sleep(5)");
        write(
                "class/processes/sudoku.py",
                solver + "[subprocess.Popen(['sleep', '987.654']) for i in range(100)]\ntime.sleep(5)");
        assertThat(run("$C validate class --json").json().get("submissions").findValues("unknown"))
                .map(JsonNode::toString)
                .satisfiesExactly(
                        why -> assertThat(why).contains("started"),
                        why -> assertThat(why).contains("No space left"),
                        why -> assertThat(why).contains("more memory than its sandbox allows"),
                        why -> assertThat(why).contains("more processes than its sandbox allows"));
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").contains("987.654"));
    }

    @Test
    void aNamedScriptHasTheModulesAndDataThatItUses() throws Exception {
        write(
                "work/main.py",
                "import helper, os\ndef solve(board): pass\nos.write(2, helper.TEXT.encode())\nos._exit(1)");
        write(
                "work/helper.py",
                "import os\nfrom parts import more\nHERE = os.path.dirname(__file__)\nTEXT = open(HERE + '/data.txt').read() + str(sorted(os.listdir(HERE)))");
        write("work/parts/more.py", "");
        write("work/data.txt", "data ");
        write("work/other.py", "");
        write("work/grades.csv", "");
        assertThat(run("$C validate work/main.py").err())
                .contains("data ['data.txt', 'helper.py', 'main.py', 'parts']");
    }

    @Test
    void withoutBubblewrapOneSubmissionRunsAndAClassStops() throws Exception {
        write("class/ann/Solution.java", "class Solution { void solve(int[][] b) { oops } }");
        write("class/bo/Solution.java", "class Solution { void solve(int[][] b) { oops } }");
        String without = "mkdir -p tools; ln -sf /bin/sh tools; PATH=$PWD/tools; $C validate ";
        assertThat(run(without + "class/ann").err()).contains("not sandboxed", "Solution.java:1");
        Ran stopped = run(without + "class");
        assertThat(stopped.err()).contains("apt install bubblewrap", "--no-sandbox");
        assertThat(stopped.out()).isEmpty();
        assertThat(stopped.status()).isEqualTo(2);
        assertThat(run(without + "class --no-sandbox").out()).contains("2 untested");
    }
}
