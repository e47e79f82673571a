public class LineFlags {
    private final int n;
    private final boolean[] column;
    private final boolean[] up;
    private final boolean[] down;

    LineFlags(int n) {
        this.n = n;
        column = new boolean[n];
        up = new boolean[2 * n];
        down = new boolean[2 * n];
    }

    int count(int r) {
        if (r == n) return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            if (!column[c] && !up[r + c] && !down[r - c + n]) {
                column[c] = true;
                up[r + c] = true;
                down[r - c + n] = true;
                total += count(r + 1);
                column[c] = false;
                up[r + c] = false;
                down[r - c + n] = false;
            }
        }
        return total;
    }

    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        System.out.println(new LineFlags(n).count(0) + " solutions");
    }
}
