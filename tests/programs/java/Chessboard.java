public class Chessboard {
    private final boolean[][] squares;

    public Chessboard(int size) {
        squares = new boolean[size][size];
    }

    public int size() {
        return squares.length;
    }

    public void place(int row, int column) {
        squares[row - 1][column - 1] = true;
    }

    public void remove(int row, int column) {
        squares[row - 1][column - 1] = false;
    }

    private boolean has(int row, int column) {
        return row >= 1 && row <= size() && squares[row - 1][column - 1];
    }

    public boolean safe(int row, int column) {
        for (int d = 1; d < column; d++) {
            if (has(row, column - d)) return false;
            if (has(row - d, column - d)) return false;
            if (has(row + d, column - d)) return false;
        }
        return true;
    }

    public void print() {
        for (boolean[] line : squares) {
            for (boolean square : line) {
                System.out.print(square ? "Q " : "- ");
            }
            System.out.println();
        }
    }
}
