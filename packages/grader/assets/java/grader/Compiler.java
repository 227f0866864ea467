package grader;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javax.tools.*;

/**
 * A warm javac that works in memory and runs no submitted code. A request is a line of Base64
 * fields: the options, then a name and a text for each file. The reply is a line for each class
 * or error, then "done" or "crashed".
 */
public final class Compiler {
    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = fileManager(javac);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "US-ASCII"));
        for (String line; (line = in.readLine()) != null; ) {
            String[] fields = line.split(" ", -1);
            List<String> options = new ArrayList<>(Arrays.asList(decode(fields[0]).split(" ")));
            // Annotation processing is the only way in which javac would run what it compiles.
            options.add("-proc:none");
            List<Source> sources = new ArrayList<>();
            for (int i = 1; i < fields.length; i += 2) {
                sources.add(new Source(sources.size(), decode(fields[i]), decode(fields[i + 1])));
            }
            // An older release changes the file manager for good.
            boolean isOlder = options.contains("-source");
            System.out.print(compile(javac, isOlder ? fileManager(javac) : files, options, sources));
            System.out.flush();
        }
    }

    private static StandardJavaFileManager fileManager(JavaCompiler javac) throws IOException {
        StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, null);
        files.setLocation(StandardLocation.CLASS_PATH, Collections.emptyList());
        return files;
    }

    private static String compile(
            JavaCompiler javac, JavaFileManager files, List<String> options, List<Source> sources) {
        StringBuilder reply = new StringBuilder();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        StringWriter notes = new StringWriter();
        boolean compiled = false;
        try {
            compiled = javac.getTask(notes, new InMemory(files, reply), found, options, null, sources).call();
        } catch (RuntimeException e) {
            notes.write(e.toString());
        }
        boolean hasError = false;
        for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
            if (each.getKind() != Diagnostic.Kind.ERROR) continue;
            hasError = true;
            int file = each.getSource() instanceof Source ? ((Source) each.getSource()).index : 0;
            reply.append("error " + file + " " + each.getLineNumber());
            reply.append(" " + encode(each.getMessage(Locale.ROOT)) + "\n");
        }
        return reply + (compiled || hasError ? "done" : "crashed " + encode(notes.toString())) + "\n";
    }

    private static String decode(String field) {
        return new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8);
    }

    private static String encode(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    private static final class Source extends SimpleJavaFileObject {
        final int index;
        private final String text;

        Source(int index, String name, String text) {
            super(new java.io.File("/" + index + "/" + name).toURI(), Kind.SOURCE);
            this.index = index;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }
    }

    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        private final StringBuilder reply;

        InMemory(JavaFileManager files, StringBuilder reply) {
            super(files);
            this.reply = reply;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:/out.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            reply.append("class " + ((Source) source).index + " " + encode(name) + " ");
                            reply.append(Base64.getEncoder().encodeToString(toByteArray()) + "\n");
                        }
                    };
                }
            };
        }
    }
}
