import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs the program, and sees that the recording gets its ending however the run ends. */
final class Run {
    private static final long STACK_BYTES = 128L << 20;
    private static final long GRACE_NANOS = 5_000_000_000L;
    private static final int FLUSH_MILLIS = 100;
    private static final int UNCAUGHT = 1;
    private static final int STOPPED = 124;
    private static final int INTERRUPTED = 130;

    private final ProgramLoader loader;
    private final Tape tape;
    private final boolean hasSteps;
    private final Streams streams = new Streams();
    private final Failures failures;
    private final Tracer tracer;
    private volatile Object result = EntryPoint.NO_RESULT;
    private volatile Throwable uncaught;
    private volatile boolean isOver;
    private boolean hasEnding;

    Run(Map<String, byte[]> classes, List<Source> files, Sites sites, Tape tape, boolean hasSteps) {
        this.tape = tape;
        this.hasSteps = hasSteps;
        loader = new ProgramLoader(classes);
        failures = new Failures(loader, files);
        tracer = new Tracer(sites, loader, failures, tape, streams);
    }

    /** Gives the exit code, unless the program exits by itself. */
    int start(EntryPoint entry, String[] arguments) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::onShutdown, "recorder's ending"));
        Thread watcher = new Thread(this::watch, "recorder");
        watcher.setDaemon(true);
        watcher.start();
        streams.install();

        // In a group of its own, the program does not count the recorder's threads among its own.
        Thread main = new Thread(new ThreadGroup("main"), () -> runMain(entry, arguments), "main", STACK_BYTES);
        main.setContextClassLoader(loader);
        main.start();
        for (Thread running = main; running != null; running = Threads.stillRunning()) running.join();
        isOver = true;
        return uncaught == null ? 0 : UNCAUGHT;
    }

    private void runMain(EntryPoint entry, String[] arguments) {
        tracer.adoptMainThread();
        try {
            Hook.connect(loader, tracer);
            result = entry.invoke(loader, arguments);
        } catch (InvocationTargetException wrapper) {
            fail(wrapper.getCause());
        } catch (ReflectiveOperationException | Error failure) {
            fail(failure);
        }
    }

    private void fail(Throwable failure) {
        tracer.unobserved(() -> failures.tidy(failure));
        uncaught = failures.withOwnMessage(failure);
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, uncaught);
    }

    /** Writes the steps out as they come, and stops a program that runs on for too long after the last. */
    private void watch() {
        long lastStep = System.nanoTime();
        while (System.nanoTime() - lastStep < GRACE_NANOS) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FLUSH_MILLIS));
            tape.flush();
            if (!tracer.isCut()) lastStep = System.nanoTime();
        }
        if (end("stopped", STOPPED)) Runtime.getRuntime().halt(STOPPED);
    }

    private void onShutdown() {
        if (tracer.exitCode != null) end("exit", tracer.exitCode);
        else if (isOver) end(uncaught == null ? "exit" : "error", uncaught == null ? 0 : UNCAUGHT);
        else if (Threads.oneIsExiting()) end("exit", 0);
        else end("interrupted", INTERRUPTED);
    }

    /** Says whether this was the first ending, which is the one that counts. */
    private synchronized boolean end(String how, int code) {
        if (hasEnding) return false;
        hasEnding = true;
        Ending ending = new Ending(how, code);
        StringBuilder changes = new StringBuilder();
        boolean isCut = tracer.isCut();
        tracer.finish(ending, result, changes);
        if (!hasSteps) ending.add("cut", "true");
        if (how.equals("error")) tracer.unobserved(() -> failures.describe(uncaught, streams.inputHasEnded, ending));
        streams.drain(changes, Integer.MAX_VALUE);
        if (streams.isMuted) ending.add("muted", "true");
        if (changes.length() > 0) ending.add("changes", "[" + changes.substring(1) + "]");
        if (tape.close(ending.json())) {
            String note = how.equals("stopped") ? " The program went on, and was stopped." : isCut ? " The program went on." : "";
            Record.say(String.format(Locale.ROOT, "wrote %,d steps to %s.%s", tape.steps(), tape.path, note));
        }
        return true;
    }
}
