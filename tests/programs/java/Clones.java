public class Clones {
    static boolean conflicts(int[] state, int row, int col) {
        for (int r = row - 1; r >= 0; r--) {
            int gap = Math.abs(state[r] - col);
            if (gap == 0 || gap == row - r) return true;
        }
        return false;
    }

    static int[] complete(int[] state, int row) {
        if (row == state.length) return state;
        for (int col = 0; col < state.length; col++) {
            if (conflicts(state, row, col)) continue;
            int[] next = state.clone();
            next[row] = col;
            int[] answer = complete(next, row + 1);
            if (answer != null) return answer;
        }
        return null;
    }

    public static void main(String[] args) {
        int[] answer = complete(new int[6], 0);
        if (answer == null) {
            System.out.println("No solution");
            return;
        }
        for (int queen : answer) {
            StringBuilder line = new StringBuilder();
            for (int col = 0; col < answer.length; col++) {
                line.append(col == queen ? "Q " : "* ");
            }
            System.out.println(line);
        }
    }
}
