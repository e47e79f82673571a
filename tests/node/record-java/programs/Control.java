import java.io.IOException;
import java.util.List;

/** Statements whose meaning, or whose compiling, a rewriting could spoil. */
public class Control {
    enum Way { UP, DOWN }

    static final boolean ALWAYS = true;

    static int labels() {
        int hits = 0;
        rows:
        for (int row = 0; ; row++) {
            for (int col = 0; col < 3; col++) {
                if (col > row) continue rows;
                if (row == 2) break rows;
                hits++;
                See.see("col", col);
            }
        }
        block: {
            if (hits > 0) break block;
            hits = -1;
        }
        if (hits > 0) if (hits > 99) hits = 0; else hits *= 2;
        for(;;)if(hits-->4)continue;else return-hits;
    }

    static int assigned(int limit) {
        int i, j;
        for (i = 0, j = limit; i < j; i++, j--) See.see("j", j);
        final int chosen;
        if (i > 0 && (chosen = i * 2) > 0) See.see("chosen", chosen);
        int last;
        do last = i--; while (i > 0);
        See.see("last", last);
        while (ALWAYS) {
            if (++last > 3) return last;
        }
    }

    @SuppressWarnings("fallthrough")
    static long switches(Way way, char letter, String word) {
        int score = switch (way) {
            case UP -> 1;
            case DOWN -> {
                int twice = 0;
                for (int k = 0; k < 2; k++) twice += assigned(k);
                See.see("twice", twice);
                yield twice;
            }
        };
        switch (letter) {
            case 'a':
                int shared = 1;
                score += shared;
            case 'b':
                shared = 2;
                See.see("shared", shared);
                break;
            default:
        }
        switch (word) {
            case "up" -> score++;
            case "never" -> throw new IllegalStateException();
            default -> {
                score--;
            }
        }
        See.see("score", score);
        return switch (score) {
            case 0: yield 'x';
            default: yield score;
        };
    }

    static boolean isShort(String text) {
        return text.length() < 3;
    }

    static void patterns(Object thing) {
        if (thing instanceof String text && isShort(text)) See.see("text", text);
        if (!(thing instanceof Integer number)) return;
        See.see("number", number);
    }

    static class Door implements AutoCloseable {
        @Override
        public void close() {
            System.out.println("closed");
        }
    }

    static void fail(int depth) throws IOException {
        if (depth == 0) throw new IOException("found it");
        try {
            fail(depth - 1);
        } finally {
            See.see("depth", depth);
        }
    }

    static byte exceptions() {
        int stage = 0;
        try (Door door = new Door()) {
            stage = door == null ? 0 : 1;
            fail(2);
        } catch (IOException | IllegalStateException problem) {
            See.see("stage", stage);
            problem.printStackTrace(System.out);
        }
        synchronized (Control.class) {
            assert stage > 0 : "not started";
        }
        return 7;
    }

    static int[] oldStyle(int size)[] {
        return new int[size][size];
    }

    public static void main(String[] args) {
        System.out.println(labels() + " " + assigned(5) + " " + exceptions() + " " + oldStyle(2).length);
        System.out.println(switches(Way.UP, 'a', "up") + switches(Way.DOWN, 'b', "down"));
        for (var thing : List.<Object>of("ab", "long", 4)) patterns(thing);
        char letter = 'a';
        short small = 1;
        Integer boxed = 127;
        String text = """
                two
                lines""";
        System.out.println(letter++ + " " + (small += 1.5) + " " + boxed++ + (text += '!').length());
        System.out.println(++letter);
        See.see("letter", letter);
        See.see("small", small);
        See.see("boxed", boxed);
    }
}
