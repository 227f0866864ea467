package grader;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** System.out, with a short cut past the writers that a cold JVM would interpret and then compile. */
final class Printer extends PrintStream {
    private static final String NEWLINE = System.lineSeparator();

    Printer(OutputStream screen, int bufferSize) throws IOException {
        super(new BufferedOutputStream(screen, bufferSize), true, "UTF-8");
    }

    @Override
    public void print(String text) {
        if (text == null || text.isEmpty() || maySplitACharacter(text)) {
            super.print(text);
            return;
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    @Override
    public void println(String text) {
        print(String.valueOf(text).concat(NEWLINE));
    }

    @Override
    public void println() {
        print(NEWLINE);
    }

    /** Only the writers can join the halves of an emoji that is printed one char at a time. */
    private static boolean maySplitACharacter(String text) {
        return text.charAt(0) >= Character.MIN_SURROGATE
                || text.charAt(text.length() - 1) >= Character.MIN_SURROGATE;
    }
}
