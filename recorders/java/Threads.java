import java.util.Arrays;
import java.util.function.Predicate;

/** What the program's threads are doing now. */
final class Threads {
    private Threads() {}

    /** Another that Java would wait for before it exits, or null. */
    static Thread stillRunning() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.isDaemon() && thread != Thread.currentThread())
                .findFirst()
                .orElse(null);
    }

    /** As when a window is closed. A signal does not come by this way. */
    static boolean oneIsExiting() {
        return anyFrame(frame -> frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit"));
    }

    /** To read a static field of that class, any other thread would have to wait. */
    static boolean oneIsInitialisingAClass() {
        return anyFrame(frame -> frame.getMethodName().equals("<clinit>"));
    }

    private static boolean anyFrame(Predicate<StackTraceElement> test) {
        return Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream).anyMatch(test);
    }
}
