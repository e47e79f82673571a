/**
 * Thrown at the door of a user's method if it is the recorder that calls. A library collection may wrap the user's
 * own, or use their comparator, and this is what makes it safe to read one.
 */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal() {
        super(null, null, false, false);
    }
}
