// N-Queens by backtracking. Run: java Queens.java 8 first (or: all)

public class Queens {
    // listing: first
    public static boolean solve(Board board) {
        return extend(board, 1); // @start
    }

    private static boolean extend(Board board, int col) { // @enter
        if (col > board.size()) return true; // @solution @solved
        for (int row = 1; row <= board.size(); row++) {
            if (board.safe(row, col)) { // @test
                board.place(row, col); // @place
                if (extend(board, col + 1)) return true; // @found
                board.remove(row, col); // @remove
            }
        }
        return false; // @leave
    }
    // end

    // listing: all
    public static void solveAll(Board board) {
        extendAll(board, 1); // @start
    }

    private static void extendAll(Board board, int col) { // @enter
        if (col > board.size()) {
            System.out.println(board); // @solution
            return; // @solved
        }
        for (int row = 1; row <= board.size(); row++) {
            if (board.safe(row, col)) { // @test
                board.place(row, col); // @place
                extendAll(board, col + 1);
                board.remove(row, col); // @remove
            }
        }
    } // @leave
    // end

    public static void main(String[] args) {
        Board board = new Board(args.length > 0 ? Integer.parseInt(args[0]) : 8);
        String goal = args.length > 1 ? args[1] : "first";
        System.out.println("goal " + goal);
        if (goal.equals("all")) solveAll(board);
        else System.out.println(solve(board) ? board : "No solution");
    }
}

/** Rows and columns count from 1. Each call is logged before it can fail. */
class Board {
    private final boolean[][] queens;

    Board(int size) {
        queens = new boolean[size + 1][size + 1];
        System.out.println("size " + size + " # counts from 1");
    }

    int size() {
        return queens.length - 1;
    }

    // listing: board
    boolean safe(int row, int col) { // @test
        log("safe", row, col); // @aside
        for (int r = 1; r <= size(); r++)
            for (int c = 1; c <= size(); c++)
                if (queens[r][c] && (r == row || c == col
                    || Math.abs(r - row) == Math.abs(c - col)))
                    return false;
        return true;
    }

    void place(int row, int col) { // @place
        log("place", row, col); // @aside
        if (queens[row][col]) throw new IllegalArgumentException("that square already holds a queen"); // @aside
        queens[row][col] = true;
    }

    void remove(int row, int col) { // @remove
        log("remove", row, col); // @aside
        if (!queens[row][col]) throw new IllegalArgumentException("that square holds no queen"); // @aside
        queens[row][col] = false;
    }
    // end

    private void log(String call, int row, int col) {
        int line = new Throwable().getStackTrace()[2].getLineNumber();
        System.out.println(call + " " + row + " " + col + " # code line " + line);
        if (row < 1 || row > size() || col < 1 || col > size())
            throw new IllegalArgumentException("that square is off the board");
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int r = 1; r <= size(); r++)
            for (int c = 1; c <= size(); c++)
                text.append(queens[r][c] ? 'Q' : '.').append(c < size() ? ' ' : '\n');
        return text.toString();
    }
}
