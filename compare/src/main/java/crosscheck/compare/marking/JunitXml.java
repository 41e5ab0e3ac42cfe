package crosscheck.compare.marking;

import crosscheck.compare.judge.Verdict;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results in the XML format of JUnit's reports, with a test case per submission. */
public final class JunitXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JunitXml() {}

    public static String write(String command, Submissions submissions) {
        List<Mark> marks = submissions.marks();
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "crosscheck " + command);
            xml.writeAttribute("tests", Integer.toString(marks.size()));
            xml.writeAttribute("failures", count(marks, verdict -> verdict == Verdict.FAIL));
            xml.writeAttribute("errors", count(marks, verdict -> verdict != Verdict.FAIL && verdict != Verdict.PASS));
            for (Mark mark : marks) {
                testCase(command, mark, submissions.took(mark), xml);
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return NOT_XML.matcher(text.toString()).replaceAll("?") + "\n";
    }

    private static void testCase(String command, Mark mark, Duration took, XMLStreamWriter xml)
            throws XMLStreamException {
        Verdict verdict = mark.verdict();
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "crosscheck." + command);
        xml.writeAttribute("name", mark.name());
        xml.writeAttribute("time", BigDecimal.valueOf(took.toMillis(), 3).toPlainString());
        xml.writeStartElement(verdict == Verdict.PASS ? "system-out" : verdict == Verdict.FAIL ? "failure" : "error");
        if (verdict != Verdict.PASS) {
            xml.writeAttribute("message", mark.finding());
        }
        xml.writeCharacters(mark.story());
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private static String count(List<Mark> marks, Predicate<Verdict> test) {
        return Long.toString(marks.stream().map(Mark::verdict).filter(test).count());
    }
}
