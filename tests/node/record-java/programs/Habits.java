import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways in which people write queens. */
public class Habits {
    static int n;
    static int count;
    static int[] vector;

    record Square(int row, int col) {
        boolean attacks(int r, int c) {
            return col == c || Math.abs(row - r) == Math.abs(col - c);
        }
    }

    static class Board {
        final boolean[][] cells = new boolean[n][n];
        int queens;

        void set(int row, int col, boolean isQueen) {
            cells[row][col] = isQueen;
            queens += isQueen ? 1 : -1;
            See.see("this.cells", cells);
            See.see("this.queens", queens);
        }
    }

    static boolean fits(int[] cols, int row, int col) {
        for (int r = 0; r < row; r++) if (new Square(r, cols[r]).attacks(row, col)) return false;
        return true;
    }

    static void inAClass(Board board, int row) {
        if (row == n) count++;
        else for (int col = 0; col < n; col++) {
            if (!fits(vector, row, col)) continue;
            vector[row] = col;
            board.set(row, col, true);
            inAClass(board, row + 1);
            board.set(row, col, false);
            See.see("vector", vector);
        }
    }

    static void withCopies(int[] cols, int row) {
        See.see("cols", cols);
        for (int col = 0; col < n; col++) {
            if (!fits(cols, row, col)) continue;
            int[] copy = Arrays.copyOf(cols, row + 1);
            copy[row] = col;
            if (row == n - 1) count++;
            else withCopies(copy, row + 1);
        }
    }

    static void inAMap(Map<Integer, Integer> rows, Set<Integer> rising, Set<Integer> falling, int col) {
        if (col > n) count++;
        for (int row = 1; row <= n && col <= n; row++) {
            if (rows.containsValue(row) || rising.contains(row + col) || !falling.add(row - col)) continue;
            rows.put(col, row);
            rising.add(row + col);
            See.see("rows", rows);
            inAMap(rows, rising, falling, col + 1);
            rows.remove(col);
            rising.remove(row + col);
            falling.remove(row - col);
            See.see("falling", falling);
        }
    }

    static void asPairs(List<Square> queens, List<List<Square>> all) {
        int row = queens.size();
        if (row == n) all.add(new ArrayList<>(queens));
        IntStream.range(0, row == n ? 0 : n).filter(col -> queens.stream().noneMatch(q -> q.attacks(row, col))).forEach(col -> {
            queens.add(new Square(row, col));
            asPairs(queens, all);
            queens.remove(row);
        });
        See.see("queens", queens);
        See.see("all", all);
    }

    static Stream<String> yielded(String cols) {
        See.see("cols", cols);
        if (cols.length() == n) return Stream.of(cols);
        int[] digits = cols.chars().map(c -> c - '0').toArray();
        return IntStream.range(0, n).filter(col -> fits(digits, digits.length, col)).boxed().flatMap(col -> yielded(cols + col));
    }

    static void withoutRecursion() {
        Deque<Integer> stack = new ArrayDeque<>();
        int col = 0;
        while (col < n || !stack.isEmpty()) {
            if (col == n) {
                col = stack.removeLast() + 1;
            } else if (!fits(vector, stack.size(), col)) {
                col++;
            } else if (stack.size() == n - 1) {
                count++;
                col++;
            } else {
                stack.addLast(vector[stack.size()] = col);
                col = 0;
            }
            See.see("stack", stack);
            See.see("col", col);
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        vector = new int[n];
        inAClass(new Board(), 0);
        withCopies(new int[0], 0);
        inAMap(new HashMap<>(), new HashSet<>(), new HashSet<>(), 1);
        asPairs(new ArrayList<>(), new ArrayList<>());
        List<String> found = yielded("").toList();
        See.see("found", found);
        withoutRecursion();
        See.see("count", count);
    }
}
