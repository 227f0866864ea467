package grader;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/**
 * Setting javac up takes most of a small compile, so the builds of one submission share that work
 * through the pool that JShell uses. Two submissions never share a pool. The pool is not a public
 * API, hence the reflection: without it, compiling is only slower.
 */
final class TaskPools {
    private static final String POOL = "com.sun.tools.javac.api.JavacTaskPool";
    private static final int MOST_POOLS = 4;

    private final Map<String, Object> pools = new LinkedHashMap<>();

    /** Whether the sources compiled. On false, a fresh javac has to say why. */
    boolean compile(
            String submission,
            Writer notes,
            JavaFileManager files,
            DiagnosticListener<JavaFileObject> found,
            List<String> options,
            List<? extends JavaFileObject> sources) {
        try {
            Class<?> worker = Class.forName(POOL + "$Worker");
            Object pool = pools.remove(submission);
            if (pool == null) pool = Class.forName(POOL).getConstructor(int.class).newInstance(1);
            Method getTask = pool.getClass().getMethod("getTask", Writer.class, JavaFileManager.class,
                    DiagnosticListener.class, Iterable.class, Iterable.class, Iterable.class, worker);
            Object call = Proxy.newProxyInstance(TaskPools.class.getClassLoader(), new Class<?>[] {worker},
                    (proxy, method, task) -> generate((JavacTask) task[0]));
            getTask.invoke(pool, notes, files, found, options, null, sources, call);
            if (pools.size() == MOST_POOLS) pools.remove(pools.keySet().iterator().next());
            pools.put(submission, pool);
            return true;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            return false;
        }
    }

    private static Object generate(JavacTask task) throws IOException {
        return task.generate();
    }
}
