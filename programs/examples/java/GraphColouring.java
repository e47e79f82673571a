import java.util.Arrays;

/** Colour a graph so that no two neighbours match. */
public class GraphColouring {
  static final String[] COLOURS = {"red", "green", "blue"};
  // For each node, the nodes that it is joined to.
  static final int[][] NEIGHBOURS = {
    {2, 3, 4},
    {2, 4, 5},
    {0, 1, 3},
    {0, 2, 4, 5},
    {0, 1, 3, 5},
    {1, 3, 4},
  };

  static boolean fits(
      String[] chosen, int node, String colour) {
    for (int other : NEIGHBOURS[node]) {
      if (chosen[other].equals(colour))
        return false;
    }
    return true;
  }

  static boolean paint(String[] chosen, int node) {
    if (node == chosen.length)
      return true;
    for (String colour : COLOURS) {
      if (fits(chosen, node, colour)) {
        chosen[node] = colour; // choose
        if (paint(chosen, node + 1)) // explore
          return true;
        chosen[node] = ""; // undo
      }
    }
    return false;
  }

  public static void main(String[] args) {
    String[] chosen = new String[NEIGHBOURS.length];
    Arrays.fill(chosen, "");
    if (paint(chosen, 0)) {
      for (int node = 0; node < chosen.length; node++)
        System.out.println(node + " " + chosen[node]);
    } else {
      System.out.println("No colouring");
    }
  }
}
