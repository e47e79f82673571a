import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the rewriting learns, and the running program's reports refer to. */
final class Sites {
    private final List<Site> all = new ArrayList<>();
    private final Map<String, Integer> staticFieldsNamed = new HashMap<>();

    Site add(Site.Kind kind) {
        Site site = new Site(all.size(), kind);
        all.add(site);
        return site;
    }

    Site[] toArray() {
        return all.toArray(new Site[0]);
    }

    void addStaticField(String name) {
        staticFieldsNamed.merge(name, 1, Integer::sum);
    }

    boolean isAmbiguous(String staticField) {
        return staticFieldsNamed.getOrDefault(staticField, 0) > 1;
    }
}
