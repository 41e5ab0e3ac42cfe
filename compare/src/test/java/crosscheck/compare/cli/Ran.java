package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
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
        int status = Main.run(streams, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Ran(status, out.toString(), err.toString());
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }
}
