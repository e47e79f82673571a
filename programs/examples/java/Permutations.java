import java.util.ArrayList;
import java.util.List;

/** List every order in which some items can stand. */
public class Permutations {
  static void permute(int[] items, List<Integer> chosen) {
    if (chosen.size() == items.length) {
      System.out.println(chosen);
      return;
    }
    for (int item : items) {
      if (!chosen.contains(item)) {
        chosen.add(item); // choose
        permute(items, chosen); // explore
        chosen.remove(chosen.size() - 1); // undo
      }
    }
  }

  public static void main(String[] args) {
    permute(new int[] {1, 2, 3}, new ArrayList<>());
  }
}
