// N-Queens by backtracking. Run: java Queens.java 8
// For a log to replay: java Queens.java 8 log

public class Queens {
    /**
     * Each column before col holds a queen, and none attacks another.
     * Fill the rest and return true, or leave the board as it was and return false.
     */
    private static boolean extend(Board board, int col) {
        // Write your search here.
        return false;
    }

    public static void solve(Board board) {
        if (extend(board, 1)) board.print();
        else System.out.println("No solution");
    }

    public static void main(String[] args) {
        int size = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        solve(new Board(size, args.length > 1 && args[1].equals("log")));
    }
}

/** Squares count from (1, 1), at the top left. */
class Board {
    private final boolean[][] queens;
    private final boolean logs;

    Board(int size, boolean logs) {
        queens = new boolean[size + 1][size + 1];
        this.logs = logs;
        if (logs) System.out.println("size " + size + " # counts from 1\ngoal first");
    }

    int size() {
        return queens.length - 1;
    }

    /** Whether no queen stands on or attacks this square. */
    boolean safe(int row, int col) {
        check("safe", row, col);
        for (int r = 1; r <= size(); r++)
            for (int c = 1; c <= size(); c++)
                if (queens[r][c] && (r == row || c == col || Math.abs(r - row) == Math.abs(c - col)))
                    return false;
        return true;
    }

    void place(int row, int col) {
        check("place", row, col);
        if (queens[row][col]) throw new IllegalArgumentException("that square already holds a queen");
        queens[row][col] = true;
    }

    void remove(int row, int col) {
        check("remove", row, col);
        if (!queens[row][col]) throw new IllegalArgumentException("that square holds no queen");
        queens[row][col] = false;
    }

    void print() {
        StringBuilder text = new StringBuilder();
        for (int r = 1; r <= size(); r++)
            for (int c = 1; c <= size(); c++)
                text.append(queens[r][c] ? 'Q' : '.').append(c < size() ? ' ' : '\n');
        System.out.print(text);
    }

    private void check(String call, int row, int col) {
        if (logs) {
            int line = new Throwable().getStackTrace()[2].getLineNumber();
            System.out.println(call + " " + row + " " + col + " # code line " + line);
        }
        if (row < 1 || row > size() || col < 1 || col > size())
            throw new IllegalArgumentException("that square is off the board");
    }
}
