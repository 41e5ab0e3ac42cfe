package crosscheck.compare.cli;

import crosscheck.compare.judge.Verdict;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = {"%nExample:", "  eval \"$(crosscheck completion)\""})
final class CompletionCommand implements Callable<Verdict> {
    private final Streams streams;

    CompletionCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Verdict call() throws IOException {
        // picocli turns the shell's own completion of file names off, but an INPUT is most often a file.
        String script = AutoComplete.bash("crosscheck", Main.commandLine(streams, Main.COMMANDS));
        streams.out().write(script.replace("compopt +o default", "compopt -o default"));
        return Verdict.PASS;
    }
}
