import java.util.ArrayList;
import java.util.List;

public class Collected {
    static boolean allowed(List<Integer> rows, int row) {
        int col = rows.size();
        for (int c = 0; c < col; c++) {
            int other = rows.get(c);
            if (other == row) return false;
            if (other + c == row + col) return false;
            if (other - c == row - col) return false;
        }
        return true;
    }

    static void gather(int n, List<Integer> rows, List<List<Integer>> all) {
        if (rows.size() == n) {
            all.add(new ArrayList<>(rows));
        } else {
            for (int row = 0; row < n; row++) {
                if (allowed(rows, row)) {
                    rows.add(row);
                    gather(n, rows, all);
                    rows.remove(rows.size() - 1);
                }
            }
        }
    }

    public static void main(String[] args) {
        List<List<Integer>> all = new ArrayList<>();
        gather(5, new ArrayList<>(), all);
        for (List<Integer> one : all) {
            System.out.println(one);
        }
        System.out.println("Found " + all.size() + " solutions");
    }
}
