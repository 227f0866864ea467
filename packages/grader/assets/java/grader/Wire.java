package grader;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The real standard streams, carrying the protocol of src/run/protocol.ts. */
final class Wire {
    static final int COMMAND = 1;
    private static final byte[] READ = marker("read");
    private static final Lines IN = new Lines(new FileInputStream(FileDescriptor.in));
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    // A write to the pipe for every print would take longer than the program itself.
    private static final ByteArrayOutputStream PENDING = new ByteArrayOutputStream();

    static synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        PENDING.write(bytes, offset, length);
        if (PENDING.size() > 16384) flush();
    }

    static synchronized void flush() throws IOException {
        if (PENDING.size() == 0) return;
        PENDING.writeTo(OUT);
        PENDING.reset();
    }

    static void report(String event) throws IOException {
        byte[] marker = marker(event);
        write(marker, 0, marker.length);
        flush();
    }

    /** Tells the grader that the program waits, and returns its answer. */
    static byte[] ask() throws IOException {
        write(READ, 0, READ.length);
        // Outside a host, output goes straight to the pipe, and the marker must not fall behind it.
        if (IN.isDrained() || HostedCase.current == null) flush();
        return nextLine();
    }

    /** A line with its newline. The end of input means that the grader has gone. */
    static byte[] nextLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = 0; next != '\n'; line.write(next)) {
            next = IN.read();
            if (next < 0) Runtime.getRuntime().halt(0);
        }
        return line.toByteArray();
    }

    private static byte[] marker(String event) {
        return ("\0grader:" + event + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    private static final class Lines extends BufferedInputStream {
        Lines(InputStream source) {
            super(source);
        }

        boolean isDrained() {
            return pos >= count;
        }
    }
}
