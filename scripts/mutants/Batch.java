import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs the recorder on many programs in one JVM, whose compiler is ten times as quick once it is warm.
 * Each argument is a folder, with the recorder's arguments and the program's input. It prints each as it begins.
 */
final class Batch {
    /** What the recorder would leave to a shutdown hook. */
    private static Thread ending;

    private Batch() {}

    static void atExit(Thread hook) {
        ending = hook;
    }

    static void exit(int code) throws InterruptedException {
        if (ending == null) return;
        ending.start();
        ending.join();
        ending = null;
    }

    public static void main(String[] folders) throws IOException, ReflectiveOperationException {
        PrintStream console = System.out;
        for (String folder : folders) {
            console.println(folder);
            String[] arguments = Files.readAllLines(Path.of(folder, "arguments.txt")).toArray(new String[0]);
            try (PrintStream output = new PrintStream(Path.of(folder, "output.txt").toFile())) {
                System.setIn(new ByteArrayInputStream(Files.readAllBytes(Path.of(folder, "input.txt"))));
                System.setOut(output);
                System.setErr(new PrintStream(OutputStream.nullOutputStream()));
                Class.forName("Record").getMethod("main", String[].class).invoke(null, (Object) arguments);
            }
        }
    }
}
