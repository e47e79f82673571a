import java.util.Arrays;

/** Prints what a variable holds, in Java's own words. The tests demand that the recording holds the same. */
final class See {
    private See() {}

    static void see(String name, Object value) {
        String text = Arrays.deepToString(new Object[] {value});
        System.out.println(name + " = " + text.substring(1, text.length() - 1));
    }
}
