package crosscheck.compare.validate.output;

import crosscheck.compare.judge.Verdict;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results in the XML format of JUnit's reports, with a test case per submission. */
public final class JunitXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JunitXml() {}

    public static String write(List<Row> rows, Narrative narrative) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "crosscheck validate");
            xml.writeAttribute("tests", Integer.toString(rows.size()));
            xml.writeAttribute("failures", count(rows, Verdict.FAIL));
            xml.writeAttribute("errors", count(rows, Verdict.INCOMPLETE));
            for (Row row : rows) {
                testCase(row, narrative, xml);
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return NOT_XML.matcher(text.toString()).replaceAll("?") + "\n";
    }

    private static void testCase(Row row, Narrative narrative, XMLStreamWriter xml) throws XMLStreamException {
        Verdict verdict = row.result().verdict();
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "crosscheck.validate");
        xml.writeAttribute("name", row.name());
        xml.writeAttribute("time", BigDecimal.valueOf(row.took().toMillis(), 3).toPlainString());
        xml.writeStartElement(verdict == Verdict.PASS ? "system-out" : verdict == Verdict.FAIL ? "failure" : "error");
        if (verdict != Verdict.PASS) {
            xml.writeAttribute("message", Narrative.finding(row.result()));
        }
        xml.writeCharacters(narrative.of(row));
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private static String count(List<Row> rows, Verdict verdict) {
        return Long.toString(
                rows.stream().filter(row -> row.result().verdict() == verdict).count());
    }
}
