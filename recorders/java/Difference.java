/** Finds a few small edits that turn one list of items into another. Entries of `width` items are kept whole. */
final class Difference {
    interface Edits {
        /** The items that go in are the new list's, from `start` on. */
        void replace(int start, int removed, int added);
    }

    private Difference() {}

    static void between(Object[] old, Object[] now, int width, Edits edits) {
        int shorter = Math.min(old.length, now.length);
        int start = 0;
        while (start < shorter && match(old, start, now, start, width)) start += width;
        if (old.length != now.length) {
            int kept = 0;
            while (start + kept < shorter && match(old, old.length - kept - width, now, now.length - kept - width, width)) {
                kept += width;
            }
            edits.replace(start, old.length - kept - start, now.length - kept - start);
        } else if (start < shorter && !slid(old, now, start, width, edits)) {
            for (int i = start; i < shorter; i += width) {
                int from = i;
                while (i < shorter && !match(old, i, now, i, width)) i += width;
                if (i > from) edits.replace(from, i - from, i - from);
            }
        }
    }

    /** In a collection that is cut short, one entry in the middle moves the rest along, and changes the last. */
    private static boolean slid(Object[] old, Object[] now, int start, int width, Edits edits) {
        int last = now.length - width;
        if (now.length < Contents.MAX_ENTRIES * width || start == last) return false;
        if (match(old, start + width, now, start + width, last - start)) return false;
        if (match(old, start, now, start + width, last - start)) {
            edits.replace(last, width, 0);
            edits.replace(start, 0, width);
            return true;
        }
        if (match(old, start + width, now, start, last - start)) {
            edits.replace(start, width, 0);
            edits.replace(last, 0, width);
            return true;
        }
        return false;
    }

    private static boolean match(Object[] a, int inA, Object[] b, int inB, int count) {
        for (int i = 0; i < count; i++) if (!Values.same(a[inA + i], b[inB + i])) return false;
        return true;
    }
}
