package crosscheck.compare.cli;

import crosscheck.compare.judge.Verdict;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = {"%nExample:", "  eval \"$(crosscheck completion)\""})
final class CompletionCommand implements Callable<Verdict> {
    private final Streams streams;
    private final Supplier<CommandLine> program;

    CompletionCommand(Streams streams, Supplier<CommandLine> program) {
        this.streams = streams;
        this.program = program;
    }

    @Override
    public Verdict call() throws IOException {
        // picocli turns the shell's own completion of file names off, but an INPUT is most often a file.
        String script = AutoComplete.bash("crosscheck", program.get());
        streams.out().write(script.replace("compopt +o default", "compopt -o default"));
        return Verdict.PASS;
    }
}
