import java.util.ArrayDeque;
import java.util.Deque;

public class QueenStack {
    record Queen(int row, int col) {
        boolean attacks(int r, int c) {
            return col == c || Math.abs(row - r) == Math.abs(col - c);
        }
    }

    static boolean isFree(Deque<Queen> stack, int row, int col) {
        for (Queen queen : stack) {
            if (queen.attacks(row, col)) return false;
        }
        return true;
    }

    public static void main(String[] args) {
        int n = 6;
        Deque<Queen> stack = new ArrayDeque<>();
        int col = 0;
        while (stack.size() < n) {
            int row = stack.size();
            if (col == n) {
                if (stack.isEmpty()) {
                    System.out.println("No solution");
                    return;
                }
                col = stack.removeLast().col() + 1;
            } else if (isFree(stack, row, col)) {
                stack.addLast(new Queen(row, col));
                col = 0;
            } else {
                col++;
            }
        }
        for (Queen queen : stack) {
            System.out.print("(" + queen.row() + ", " + queen.col() + ") ");
        }
        System.out.println();
    }
}
