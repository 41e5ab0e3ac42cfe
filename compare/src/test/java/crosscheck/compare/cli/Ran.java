package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.worker.process.Sandbox;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a command line printed and returned, when run in this JVM. */
public record Ran(int status, String out, String err) {
    public static Ran crosscheck(Object... args) {
        return withInput("", args);
    }

    public static Ran withInput(String input, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Streams streams =
                new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintWriter(err, true), false);
        List<String> words =
                new ArrayList<>(Arrays.stream(args).map(String::valueOf).toList());
        // The tests that need no tag pass without bubblewrap too.
        if (args.length > 0
                && words.get(0).matches("validate|check-model")
                && Sandbox.obstacle().isPresent()) {
            words.add(1, "--no-sandbox");
        }
        int status = Main.run(streams, words.toArray(String[]::new));
        return new Ran(status, out.toString(), err.toString());
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }
}
