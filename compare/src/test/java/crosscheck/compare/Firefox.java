package crosscheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.worker.process.Background;
import crosscheck.compare.worker.process.Child;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Debian's Firefox. Debian has no geckodriver, so this speaks WebDriver BiDi to the browser itself. */
public final class Firefox implements Tab, WebSocket.Listener {
    private final Child browser;
    private final WebSocket socket;
    private final String context;
    private final StringBuilder message = new StringBuilder();
    private final BlockingQueue<JsonNode> replies = new LinkedBlockingQueue<>();

    public Firefox(Path profile) throws IOException {
        browser = new Child(new ProcessBuilder(
                "sh",
                "-c",
                "exec firefox-esr --headless --profile \"$0\" --remote-debugging-port 0 2>&1",
                profile.toString()));
        BufferedReader log = browser.process().inputReader(UTF_8);
        String address = log.lines()
                .filter(line -> line.contains("listening on ws://"))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".* ws:", "ws:");
        Background.run("firefox", () -> Uncheck.run(() -> log.transferTo(Writer.nullWriter())));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address + "/session"), this)
                .join();
        call("session.new", Map.of("capabilities", Map.of()));
        context = call("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .asString();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            replies.add(JsonMapper.shared().readTree(message.toString()));
            message.setLength(0);
        }
        return WebSocket.Listener.super.onText(from, part, last);
    }

    private JsonNode call(String method, Map<String, ?> parameters) {
        socket.sendText(
                        JsonMapper.shared().writeValueAsString(Map.of("id", 1, "method", method, "params", parameters)),
                        true)
                .join();
        try {
            JsonNode reply = requireNonNull(replies.poll(1, TimeUnit.MINUTES), method);
            assertThat(reply.path("type").asString()).as(reply.toString()).isEqualTo("success");
            return reply.get("result");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void open(String address) {
        call("browsingContext.navigate", Map.of("context", context, "url", address, "wait", "complete"));
    }

    @Override
    public void resize(int width, int height) {
        call(
                "browsingContext.setViewport",
                Map.of("context", context, "viewport", Map.of("width", width, "height", height)));
    }

    @Override
    public String ask(String expression) {
        JsonNode result = call(
                "script.evaluate",
                Map.of(
                        "expression",
                        "String(" + expression + ")",
                        "target",
                        Map.of("context", context),
                        "awaitPromise",
                        false));
        assertThat(result.has("exceptionDetails")).as(result.toString()).isFalse();
        return result.at("/result/value").asString();
    }

    @Override
    public void press(CharSequence key) {
        perform(
                "key",
                List.of(
                        Map.of("type", "keyDown", "value", key.toString()),
                        Map.of("type", "keyUp", "value", key.toString())));
    }

    @Override
    public void click(String selector) {
        JsonNode box = JsonMapper.shared()
                .readTree(ask(
                        "(it => (it.scrollIntoView({block: 'center'}), JSON.stringify(it.getBoundingClientRect())))(document.querySelector(\""
                                + selector + "\"))"));
        Function<List<String>, Long> middle = ends -> Math.round(ends.stream()
                .mapToDouble(end -> box.get(end).asDouble())
                .average()
                .orElseThrow());
        perform(
                "pointer",
                List.of(
                        Map.of(
                                "type",
                                "pointerMove",
                                "x",
                                middle.apply(List.of("left", "right")),
                                "y",
                                middle.apply(List.of("top", "bottom"))),
                        Map.of("type", "pointerDown", "button", 0),
                        Map.of("type", "pointerUp", "button", 0)));
    }

    private void perform(String device, List<Map<String, ?>> actions) {
        call(
                "input.performActions",
                Map.of(
                        "context",
                        context,
                        "actions",
                        List.of(Map.of("type", device, "id", device, "actions", actions))));
    }

    @Override
    public void close() {
        socket.abort();
        browser.close();
    }
}
