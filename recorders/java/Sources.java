import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files that were named, and those nearby that the compiler may ask for. */
final class Sources {
    private final Path folder;
    private final List<Source> named = new ArrayList<>();
    private final Map<Path, Source> loaded = new HashMap<>();
    private boolean importsAreImplied;

    Sources(List<Path> paths) {
        folder = paths.get(0).toAbsolutePath().normalize().getParent();
        for (Path path : paths) {
            try {
                Source source = load(path);
                if (!named.contains(source)) named.add(source);
            } catch (IOException unreadable) {
                throw new UsageException(Files.exists(path) ? "cannot read " + path + "." : "there is no file " + path + ".");
            }
        }
    }

    List<Source> named() {
        return named;
    }

    /** Null unless it is one of the user's files. */
    Source at(URI address) {
        return address.getScheme().equals("file") ? loaded.get(Path.of(address).normalize()) : null;
    }

    /** Supplies the imports that sites such as LeetCode take for granted. */
    void implyImports() {
        importsAreImplied = true;
        for (Source source : loaded.values()) source.importsAreImplied = true;
    }

    /** A package's other files: beside the main one, or in the folder that the package's name implies. */
    Set<Source> inPackage(String name) {
        Set<Source> found = new LinkedHashSet<>();
        for (Path place : List.of(folder, root().resolve(name.replace('.', '/')))) {
            for (Source source : sourcesIn(place)) {
                if (source.packageName.equals(name) && !named.contains(source)) found.add(source);
            }
        }
        return found;
    }

    private Path root() {
        String name = named.get(0).packageName;
        if (name.isEmpty() || !folder.endsWith(name.replace('.', '/'))) return folder;
        return folder.resolve("../".repeat(name.split("\\.").length)).normalize();
    }

    private List<Source> sourcesIn(Path place) {
        List<Source> found = new ArrayList<>();
        File[] files = place.toFile().listFiles(file -> file.getName().endsWith(".java") && file.isFile());
        for (File file : files == null ? new File[0] : files) {
            try {
                found.add(load(file.toPath()));
            } catch (IOException unreadable) {
                // If the program needs this file, the compiler will say what is missing.
            }
        }
        return found;
    }

    private Source load(Path path) throws IOException {
        Path key = path.toAbsolutePath().normalize();
        if (!loaded.containsKey(key)) {
            Source source = new Source(path, folder);
            source.importsAreImplied = importsAreImplied;
            loaded.put(key, source);
        }
        return loaded.get(key);
    }
}
