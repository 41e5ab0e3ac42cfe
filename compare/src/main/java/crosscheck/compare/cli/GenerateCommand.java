package crosscheck.compare.cli;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.generate.Generator;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Print new puzzles, each with exactly one solution.",
        footer = {"%nExample:", "  crosscheck generate --count 100 --seed 7"})
final class GenerateCommand implements Callable<Integer> {
    private final Streams streams;

    @Option(
            names = "--size",
            paramLabel = "N",
            converter = Positive.class,
            description = "The side of the board (default: ${DEFAULT-VALUE}).")
    private int size = 9;

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Positive.class,
            description = "How many puzzles (default: ${DEFAULT-VALUE}).")
    private int count = 1;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same puzzles (default: a random one).")
    private long seed = new SplittableRandom().nextLong();

    GenerateCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        Layout layout = Layout.classic(size);
        Generator generator = new Generator(Engine.DEFAULT.create(), seed);
        for (int i = 0; i < count; i++) {
            streams.out()
                    .write(Alphabet.standard(size).line(generator.next(layout).givens()) + "\n");
        }
        return ExitStatus.OK;
    }
}
