package crosscheck.compare.benchmark.report;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Browser;
import crosscheck.compare.Fixtures;
import crosscheck.compare.benchmark.stats.Invented;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.Trial;
import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Judge;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Origin;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class HtmlReportTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)><!--";

    @TempDir
    Path folder;

    /** The second engine answers each puzzle with a grid whose r1c3 repeats r1c1. */
    private Path pageOfWrongAnswers(int puzzles) throws IOException {
        Puzzle board = PuzzleReader.parse(Fixtures.EXAMPLE);
        Grid right = PuzzleReader.parse(Fixtures.EXAMPLE_SOLUTION).givens();
        Grid wrong = Grid.of(81, cell -> right.digit(cell == 2 ? 0 : cell));
        Results results = Invented.empty(List.of("first", MARKUP, "third"), MARKUP, puzzles, 1);
        Random random = new Random(1);
        for (int puzzle = 0; puzzle < puzzles; puzzle++) {
            List<Answer> answers = Stream.of(right, puzzle % 2 == 0 ? wrong : right, right)
                    .map(grid -> Judge.check(
                            board,
                            1,
                            new Reply(
                                    Ending.LIMIT_REACHED,
                                    List.of(grid),
                                    Cost.ofSearch(1000 + random.nextInt(900_000)),
                                    Detail.NONE)))
                    .toList();
            results.add(new Trial(
                    puzzle,
                    0,
                    new Origin(MARKUP, puzzle + 1, MARKUP),
                    Optional.of(board),
                    Judge.rule(answers, 0, engine -> Judge.NO_CLAIM)));
        }
        Path page = folder.resolve("report.html");
        new HtmlReport(Summary.of(results)).write(page);
        return page;
    }

    @Test
    void thePageOfAHundredThousandPuzzlesStaysUnderFiveMegabytes() throws IOException {
        Path page = pageOfWrongAnswers(100_000);
        assertThat(Files.size(page)).isLessThan(5_000_000);
        assertThat(Files.readString(page))
                .contains("results.csv has every board")
                .doesNotContain("<img");
    }

    @Test
    @Tag("system")
    void thePageShowsTheVerdictThePlotsAndTheOffendingCellsAndKeepsNamesAsText() throws IOException {
        try (Browser browser = new Browser(pageOfWrongAnswers(6))) {
            assertThat(browser.find("h1").getText()).isEqualTo("Disagree");
            assertThat(browser.find("#headline").getText()).startsWith(MARKUP + " was wrong on 3 puzzles.");
            assertThat(browser.findAll("img")).isEmpty();
            assertThat(browser.findAll("#slowest tbody tr")).hasSize(6);
            assertThat(
                            browser.evaluate(
                                    "[...document.querySelectorAll('article:first-of-type .bad')].map(c => c.dataset.cell).join(' ')"))
                    .isEqualTo("r1c1 r1c3");
            assertThat(browser.evaluate(
                            "document.querySelectorAll('article:first-of-type .wrong .board text')[0].textContent"))
                    .isEqualTo("535678912");
            assertThat(browser.evaluate("Chart.getChart('cactus').data.datasets.map(line => line.data.length).join()"))
                    .isEqualTo("6,3,6");

            String scatter = "Chart.getChart('scatter').data.datasets[0].data.length";
            assertThat(browser.evaluate(scatter)).isEqualTo(3L);
            WebElement up = browser.find("#up");
            up.sendKeys(Keys.ARROW_DOWN);
            assertThat(browser.evaluate(scatter)).isEqualTo(6L);
            assertThat(browser.errors()).isEmpty();
        }
    }
}
