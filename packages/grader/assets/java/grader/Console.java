package grader;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands in for java.io.Console, which exists at a student's terminal but not on a pipe. */
public final class Console {
    private static Console instance;
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    static synchronized void reset() {
        instance = null;
    }

    static synchronized Console get() {
        if (instance == null) instance = new Console();
        return instance;
    }

    public String readLine() {
        try {
            return in.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    public String readLine(String format, Object... values) {
        return format(format, values).readLine();
    }

    public Console format(String format, Object... values) {
        System.out.printf(format, values).flush();
        return this;
    }

    public Console printf(String format, Object... values) {
        return format(format, values);
    }

    public Reader reader() {
        return in;
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true);
    }

    public void flush() {
        System.out.flush();
    }
}
