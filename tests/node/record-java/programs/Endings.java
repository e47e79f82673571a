import java.util.Scanner;

/** Ends in the way that its argument names. */
public class Endings {
    static class Waiting {
        static int n = new Scanner(System.in).nextInt();
    }

    static int dive(int depth) {
        return dive(depth + 1) + 1;
    }

    static void leave(int code) {
        try {
            System.exit(code);
        } finally {
            System.out.println("never");
        }
    }

    static void place(int[] cols, int row) {
        cols[row] = row;
        place(cols, row + 1);
    }

    public static void main(String[] args) {
        System.out.println("begun");
        System.err.println("warned");
        switch (args[0]) {
            case "exit" -> leave(3);
            case "index" -> place(new int[2], 0);
            case "overflow" -> dive(0);
            case "input" -> System.out.println(Waiting.n);
            case "long" -> {
                int sum = 0;
                for (int i = 0; i < 1_100_000; i++) sum ^= i;
                System.out.println(sum);
            }
            default -> {
                while (true);
            }
        }
    }
}
