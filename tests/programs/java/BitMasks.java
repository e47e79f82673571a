import java.util.Arrays;

public class BitMasks {
    static int size = 6;
    static int[] chosen = new int[size];

    static void search(int depth, int used, int left, int right) {
        if (depth == size) {
            System.out.println(Arrays.toString(chosen));
            return;
        }
        int open = ~(used | left | right) & ((1 << size) - 1);
        while (open != 0) {
            int bit = Integer.lowestOneBit(open);
            open -= bit;
            chosen[depth] = Integer.numberOfTrailingZeros(bit);
            search(depth + 1, used | bit, (left | bit) << 1, (right | bit) >> 1);
        }
    }

    public static void main(String[] args) {
        search(0, 0, 0, 0);
    }
}
