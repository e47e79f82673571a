public class Threats {
    static final int SIZE = 5;
    static int[][] threats = new int[SIZE][SIZE];
    static int found = 0;

    static void shade(int row, int col, int change) {
        for (int step = 1; row + step < SIZE; step++) {
            threats[row + step][col] += change;
            if (col - step >= 0) threats[row + step][col - step] += change;
            if (col + step < SIZE) threats[row + step][col + step] += change;
        }
    }

    static void tryRow(int row) {
        for (int col = 0; col < SIZE; col++) {
            if (threats[row][col] > 0) continue;
            if (row == SIZE - 1) {
                found++;
            } else {
                shade(row, col, 1);
                tryRow(row + 1);
                shade(row, col, -1);
            }
        }
    }

    public static void main(String[] args) {
        tryRow(0);
        System.out.println("Number of solutions: " + found);
    }
}
