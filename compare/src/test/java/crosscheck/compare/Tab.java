package crosscheck.compare;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Deadline;
import java.time.Duration;
import org.openqa.selenium.Keys;

/** A page in a headless browser, as a user works it. Tests that use one are tagged "system". */
public interface Tab extends AutoCloseable {
    void open(String address);

    void resize(int width, int height);

    /** The value of a JavaScript expression in the page, as text. */
    String ask(String expression);

    /** A key, which may be one of {@link Keys}. */
    void press(CharSequence key);

    void click(String selector);

    default String text(String selector) {
        return ask("document.querySelector(\"" + selector + "\").textContent");
    }

    /** Waits until the expression is true, and fails if that takes ten seconds. */
    default void await(String expression) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(10));
        while (!ask(expression).equals("true")) {
            assertThat(deadline.hasPassed()).as(expression).isFalse();
        }
    }

    @Override
    void close();
}
