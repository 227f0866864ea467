package grader;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Scanner;

/**
 * The everyday methods of Scanner without its regular expressions, which take half of a cold JVM's
 * time. It stands in only for a program that uses no others. test/build compares the two, call by
 * call and read by read.
 */
public final class QuickScanner implements Iterator<String>, Closeable {
    private static final String LINE_ENDS = "\n\r\u2028\u2029\u0085";

    private final InputStream source;
    private byte[] chunk = new byte[1024];
    private String text = "";
    private boolean ended;
    private boolean closed;

    public QuickScanner(InputStream source) {
        this.source = Objects.requireNonNull(source);
    }

    @Override
    public boolean hasNext() {
        return has(tokenStart());
    }

    @Override
    public String next() {
        String token = tokenAfterSpaces();
        text = text.substring(token.length());
        return token;
    }

    public boolean hasNextInt() {
        String token = tokenAt(tokenStart());
        return isPlainInt(token) || new Scanner(token).hasNextInt();
    }

    /** A token that is no number stays unread. The real Scanner decides every unusual one. */
    public int nextInt() {
        String token = tokenAfterSpaces();
        int value = isPlainInt(token) ? Integer.parseInt(token) : new Scanner(token).nextInt();
        text = text.substring(token.length());
        return value;
    }

    public String nextLine() {
        if (!has(0)) throw new NoSuchElementException("No line found");
        int end = 0;
        while (has(end) && LINE_ENDS.indexOf(text.charAt(end)) < 0) end++;
        String line = text.substring(0, end);
        boolean isPair = has(end) && text.charAt(end) == '\r' && has(end + 1) && text.charAt(end + 1) == '\n';
        text = text.substring(Math.min(text.length(), end + (isPair ? 2 : 1)));
        return line;
    }

    @Override
    public void close() {
        try {
            if (!closed) source.close();
        } catch (IOException e) {
            // Scanner does not pass it on either.
        }
        closed = true;
    }

    private String tokenAfterSpaces() {
        int start = tokenStart();
        text = text.substring(start);
        if (!has(0)) throw new NoSuchElementException();
        return tokenAt(0);
    }

    private int tokenStart() {
        int start = 0;
        while (has(start) && Character.isWhitespace(text.charAt(start))) start++;
        return start;
    }

    private String tokenAt(int start) {
        int end = start;
        while (has(end) && !Character.isWhitespace(text.charAt(end))) end++;
        return text.substring(start, end);
    }

    /** Whether there is a character at this index. It reads only when it has to know. */
    private boolean has(int index) {
        if (closed) throw new IllegalStateException("Scanner closed");
        while (index >= text.length() && !ended) text = text.concat(readSome());
        return index < text.length();
    }

    /** Reads on to an ASCII byte, so that no character is cut in two and no decoder is needed. */
    private String readSome() {
        int size = 0;
        do {
            if (size == chunk.length) chunk = Arrays.copyOf(chunk, 2 * size);
            try {
                int count = source.read(chunk, size, chunk.length - size);
                ended = count < 0;
                if (!ended) size += count;
            } catch (IOException e) {
                ended = true;
            }
        } while (!ended && size > 0 && chunk[size - 1] < 0);
        return new String(chunk, 0, size);
    }

    private static boolean isPlainInt(String token) {
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) < '0' || token.charAt(i) > '9') return false;
        }
        return !token.isEmpty() && token.length() < 10;
    }
}
