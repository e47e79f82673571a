import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Each kind of class and function. */
public class Classes {
    static final int[] TABLE;
    int visits;
    final List<String> log = new ArrayList<>();

    static {
        TABLE = new int[] {1, 2};
        See.see("TABLE", TABLE);
    }

    {
        log.add("made");
    }

    interface Shape {
        int[] CORNERS = {4};

        default int corners() {
            return CORNERS[0]++;
        }
    }

    enum Move implements Shape {
        LEFT(x -> x - 1) {
            @Override
            public int corners() {
                return 0;
            }
        },
        RIGHT(x -> x + 1);

        static int uses;
        final Function<Integer, Integer> step;

        Move(Function<Integer, Integer> step) {
            this.step = step;
        }
    }

    record Range(int low, int high) {
        Range {
            if (low > high) low = high;
        }

        Range(int only) {
            this(only, only);
        }
    }

    static class Base {
        protected int size;

        Base(IntSupplier first) {
            size = first.getAsInt();
        }
    }

    static class Derived extends Base {
        Derived() {
            super(
                    () -> 3);
            super.size++;
            size++;
            See.see("this.size", size);
        }
    }

    static class Late {
        static int ready = announce();

        static int announce() {
            System.out.println("initialised only now");
            return 1;
        }
    }

    class Inner {
        void visit() {
            visits++;
            log.add("visited");
        }
    }

    static <T extends Comparable<T>> T largest(List<? extends T> items) {
        T best = null;
        for (T item : items) if (best == null || item.compareTo(best) > 0) best = item;
        return best;
    }

    static int sum(int... numbers) {
        See.see("numbers", numbers);
        return numbers.length == 0 ? 0 : numbers[0] + numbers[1];
    }

    static void lambdas() throws Exception {
        Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
        Supplier<List<String>> empty = () -> new ArrayList<>();
        Supplier<Object> nothing = () -> null;
        Supplier<Character> letter = () -> 81;
        Callable<Long> wide = () -> {
            if (empty.get().isEmpty()) return 1L;
            throw new Exception();
        };
        BiFunction<Integer, Integer, Range> make = Range::new;
        Range range = make.apply(9, add.apply(1).apply(2));
        See.see("range", range);
        List<int[]> pairs = new ArrayList<>(List.of(new int[] {2, 1}, new int[] {1, 5}));
        pairs.sort(Comparator.<int[]>comparingInt(pair -> pair[0]).thenComparing(pair -> -pair[1]));
        System.out.println(pairs.get(0)[1] + " " + nothing.get() + wide.call() + letter.get() + new Range(2));
    }

    public static void main(String[] args) throws Exception {
        Classes outer = new Classes();
        outer.new Inner().visit();
        See.see("outer.visits", outer.visits);
        See.see("outer.log", outer.log);
        var counter = new Object() {
            int ticks;

            void tick() {
                Runnable twice = new Runnable() {
                    @Override
                    public void run() {
                        ticks += 2;
                    }
                };
                twice.run();
            }
        };
        counter.tick();
        See.see("counter.ticks", counter.ticks);
        class Local extends Derived {}
        System.out.println(new Local().size + largest(List.of(1, 3, 2)) + sum() + sum(1, 2));
        for (Move move : Move.values()) {
            Move.uses += move.step.apply(move.corners());
            See.see("move", move);
            See.see("uses", Move.uses);
        }
        System.out.println(Late.ready);
        lambdas();
        Thread deep = new Thread(null, () -> sum(3, 4), "deep", 1 << 24);
        deep.start();
        deep.join();
    }
}
