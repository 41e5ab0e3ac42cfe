package crosscheck.compare.worker.process;

import java.io.ByteArrayOutputStream;

/** Takes any amount of output, and keeps the end of it. */
public final class TextTail extends ByteArrayOutputStream {
    private final int kept;

    /** It keeps at least this many bytes. */
    public TextTail(int kept) {
        this.kept = kept;
    }

    @Override
    public synchronized void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        if (count > 2 * kept) {
            System.arraycopy(buf, count - kept, buf, 0, kept);
            count = kept;
        }
        super.write(bytes, from, length);
    }
}
