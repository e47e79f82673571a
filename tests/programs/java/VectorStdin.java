package homework.week5;

import java.util.Scanner;

public class VectorStdin {
    private static int[] x;
    private static int count;

    private static boolean place(int k, int i) {
        for (int j = 1; j < k; j++) {
            if (x[j] == i || Math.abs(x[j] - i) == k - j) {
                return false;
            }
        }
        return true;
    }

    private static void show(int n) {
        count++;
        for (int i = 1; i <= n; i++) {
            System.out.print(x[i] + "\t");
        }
        System.out.println();
    }

    private static void queens(int k, int n) {
        for (int i = 1; i <= n; i++) {
            if (place(k, i)) {
                x[k] = i;
                if (k == n) show(n);
                else queens(k + 1, n);
            }
        }
    }

    public static void main(String[] args) {
        System.out.println("Board size: ");
        int n = new Scanner(System.in).nextInt();
        x = new int[n + 1];
        queens(1, n);
        System.out.println("Total: " + count);
    }
}
