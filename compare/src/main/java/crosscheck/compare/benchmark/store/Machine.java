package crosscheck.compare.benchmark.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import crosscheck.compare.output.Numbers;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The hardware of a run. It leaves out the host's name, as reports get published. */
public record Machine(String processor, int cores, long memoryBytes, String system) {
    /** Linux names an x86 processor, and gives only the maker's and the part's numbers for an Arm one. */
    private static final Pattern PROCESSOR =
            Pattern.compile("(?m)^(?:model name\\s*: |(?=CPU (?:implementer|part)))(.*)");

    public static Machine current() throws IOException {
        Path cpuInfo = Path.of("/proc/cpuinfo");
        String model = Files.isReadable(cpuInfo) ? Files.readString(cpuInfo, ISO_8859_1) : "";
        String processor = Stream.concat(
                        Stream.of(System.getProperty("os.arch")),
                        PROCESSOR.matcher(model).results().map(line -> line.group(1)
                                .replaceAll("\\s*:", "")))
                .distinct()
                .collect(joining(", "));
        return new Machine(
                processor,
                Runtime.getRuntime().availableProcessors(),
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize(),
                System.getProperty("os.name") + " " + System.getProperty("os.version"));
    }

    @Override
    public String toString() {
        return processor + ", " + Numbers.count(cores, "core") + ", " + Numbers.bytes(memoryBytes) + ", " + system;
    }
}
