import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Changes that the library makes, and objects that the recorder must leave alone. */
public class Data {
    static class Noisy extends AbstractList<Integer> {
        @Override
        public Integer get(int index) {
            System.out.println("get");
            return 0;
        }

        @Override
        public int size() {
            System.out.println("size");
            return 1;
        }

        @Override
        public String toString() {
            System.out.println("toString");
            return "";
        }

        @Override
        public int hashCode() {
            System.out.println("hashCode");
            return 0;
        }

        @Override
        public boolean equals(Object other) {
            System.out.println("equals");
            return false;
        }
    }

    static void arrays() {
        int[][] grid = new int[2][3];
        Arrays.fill(grid[1], 7);
        See.see("grid", grid);
        System.arraycopy(grid[1], 0, grid[0], 1, 2);
        See.see("grid", grid);
        Arrays.stream(grid).forEach(row -> Arrays.setAll(row, i -> -i));
        See.see("grid", grid);
        String[] words = {"b", "a"};
        Collections.reverse(Arrays.asList(words));
        See.see("words", words);
        Arrays.fill(words.length > 1 ? words : null, "c");
        See.see("words", words);
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    static void collections() {
        List<Integer> list = new ArrayList<>(List.of(3, 1, 2, 5));
        Collections.swap(list, 0, 1);
        See.see("list", list);
        List raw = list;
        Collections.sort(raw);
        See.see("list", list);
        list.subList(0, 1).clear();
        See.see("list", list);
        Iterator<Integer> each = list.iterator();
        each.next();
        each.remove();
        See.see("list", list);
        Stack<Integer> stack = new Stack<>();
        list.forEach(stack::push);
        See.see("stack", stack);
        Map<String, List<Integer>> groups = new TreeMap<>();
        groups.computeIfAbsent("odd", key -> new ArrayList<>()).add(each.next());
        See.see("groups", groups);
        for (var entry : groups.entrySet()) entry.setValue(list);
        See.see("groups", groups);
        AtomicInteger best = new AtomicInteger();
        best.compareAndSet(0, 4);
        See.see("best.value", best.get());
    }

    static void values() {
        int[] row = {0};
        int[][] shared = {row, row};
        Object[] ring = {null};
        ring[0] = ring;
        int[] many = new int[1500];
        String text = "x".repeat(1200);
        StringBuilder letters = new StringBuilder("ab").reverse();
        double half = 0.5;
        long big = Long.MAX_VALUE;
        BigInteger huge = BigInteger.TEN.pow(20);
        char broken = '\uD800';
        List<Integer> noisy = new Noisy();
        List<Integer> wrapped = Collections.unmodifiableList(noisy);
        shared[0][0]++;
    }

    public static void main(String[] args) {
        arrays();
        collections();
        values();
    }
}
