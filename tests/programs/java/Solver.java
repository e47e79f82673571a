public class Solver {
    private final Chessboard board;

    Solver(Chessboard board) {
        this.board = board;
    }

    boolean placeQueens(int column) {
        if (column > board.size()) {
            return true;
        }
        boolean placed = false;
        int row = 1;
        while (!placed && row <= board.size()) {
            if (board.safe(row, column)) {
                board.place(row, column);
                placed = placeQueens(column + 1);
                if (!placed) {
                    board.remove(row, column);
                }
            }
            row++;
        }
        return placed;
    }

    public static void main(String[] args) {
        Chessboard board = new Chessboard(6);
        if (new Solver(board).placeQueens(1)) {
            board.print();
        } else {
            System.out.println("No solution");
        }
    }
}
