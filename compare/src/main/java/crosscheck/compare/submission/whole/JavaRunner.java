package crosscheck.compare.submission.whole;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.submission.compiled.SourceCompiler;
import crosscheck.compare.submission.entry.Argument;
import crosscheck.compare.submission.entry.CallStep;
import crosscheck.compare.submission.entry.Code;
import crosscheck.compare.submission.entry.Host;
import crosscheck.compare.submission.entry.Member;
import crosscheck.compare.submission.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Compiles a Java program and calls its {@code main} in this JVM, where the compiler and the libraries stay warm. */
record JavaRunner(List<SourceFile> files, List<File> classPath, Code.Purpose purpose) implements WholeProgram.Runner {
    @Override
    public Host.Aftermath run(List<String> texts, List<String> arguments, Host.Invocation invocation, Duration limit)
            throws IOException {
        Host host = SourceCompiler.compile(files, texts, classPath).open(purpose);
        Optional<Member> main = host.catalog().mains().findFirst();
        if (main.isEmpty()) {
            return Host.Aftermath.of(Reply.UNSUPPORTED);
        }
        CallStep step = new CallStep(main.get(), "", -1, List.of(new Argument.Literal("")));
        return host.call(
                new Host.Invocation(
                        List.of(step), invocation.board(), invocation.notation(), "", true, invocation.names()),
                limit.plus(WholeProgram.START));
    }
}
