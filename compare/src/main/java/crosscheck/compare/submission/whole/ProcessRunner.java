package crosscheck.compare.submission.whole;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.submission.entry.Code;
import crosscheck.compare.submission.entry.Host;
import crosscheck.compare.submission.script.NativeBuild;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.process.Child;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.puzzles.Deadline;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs a script or a program in C or C++ as its author does, from a copy in the scratch folder. */
final class ProcessRunner implements WholeProgram.Runner {
    private static final Path INPUT = Path.of(Subject.OUR_FILES + "input");
    private static final long POLL_MILLIS = 20;

    /** From here on, an exit status tells of a signal. */
    private static final int SIGNALLED = 128;

    private final List<SourceFile> files;
    private final Code.Purpose purpose;
    private List<String> prepared = List.of();
    private List<String> command = List.of();

    ProcessRunner(List<SourceFile> files, Code.Purpose purpose) {
        this.files = files;
        this.purpose = purpose;
    }

    @Override
    public Host.Aftermath run(List<String> texts, List<String> arguments, Host.Invocation invocation, Duration limit)
            throws IOException {
        if (!texts.equals(prepared)) {
            command = prepare(texts);
            prepared = texts;
        }
        Files.writeString(INPUT, invocation.input());
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), arguments.stream()).toList())
                .redirectInput(INPUT.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .merge("PYTHONPATH", files.get(0).file().getParent(), (usual, own) -> own + File.pathSeparator + usual);
        builder.environment().put("PYTHONDONTWRITEBYTECODE", "1");
        Duration allowed = limit.plus(files.get(0).language().isCompiled() ? Duration.ZERO : WholeProgram.START);
        Deadline deadline = purpose == Code.Purpose.TIMING ? Deadline.after(allowed) : ProcessorClock.after(allowed);
        long start = System.nanoTime();
        try (Child child = new Child(builder)) {
            while (!child.exitsWithin(POLL_MILLIS)) {
                if (deadline.hasPassed()) {
                    return Host.Aftermath.of(Reply.outOfTime(limit, Detail.NONE));
                }
            }
            Cost cost = Cost.ofSearch(System.nanoTime() - start);
            return new Host.Aftermath(
                    Map.of(Host.PRINTED, child.errors()), cost, failure(child), child.exitStatus() < SIGNALLED);
        }
    }

    /** A status other than 0 may be how it says "no solution". */
    private static Optional<Reply> failure(Child child) {
        Reply death = child.death("it");
        return Optional.of(child.exitStatus() < SIGNALLED ? Reply.failed(Ending.REFUSED, death.detail()) : death)
                .filter(any -> child.exitStatus() != 0);
    }

    private List<String> prepare(List<String> texts) throws IOException {
        List<String> copies = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            copies.add(Subject.OUR_FILES + files.get(i).file().getName());
            Files.writeString(Path.of(copies.get(i)), texts.get(i));
        }
        if (!files.get(0).language().isCompiled()) {
            return List.of(files.get(0).language().tool(), copies.get(0));
        }
        NativeBuild.build(files.get(0), copies);
        return List.of(NativeBuild.PROGRAM);
    }
}
