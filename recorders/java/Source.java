import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.SimpleJavaFileObject;

/** One of the user's files. */
final class Source {
    private static final String COMMENT = "//[^\\n]*+|/\\*.*?\\*/";
    private static final Pattern PACKAGE =
            Pattern.compile("(?:\\s++|" + COMMENT + ")*+package\\s+([^;]+);", Pattern.DOTALL);
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final String IMPLIED_IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import java.io.*; ";

    final Path path;
    /** Relative to the main file's folder. */
    final String name;
    final String text;
    final String packageName;
    final List<Block> outline = new ArrayList<>();
    boolean importsAreImplied;
    private final int afterPackage;

    Source(Path path, Path mainFolder) throws IOException {
        this.path = path;
        name = mainFolder.relativize(path.toAbsolutePath().normalize()).toString().replace(File.separatorChar, '/');
        text = decode(Files.readAllBytes(path)).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
        Matcher line = PACKAGE.matcher(text);
        boolean found = line.lookingAt();
        packageName = found ? line.group(1).replaceAll("\\s", "") : "";
        afterPackage = found ? line.end() : 0;
    }

    private static String decode(byte[] bytes) {
        boolean isUtf16 = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1;
        if (isUtf16) return new String(bytes, StandardCharsets.UTF_16);
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    boolean mentionsMain() {
        return MAIN.matcher(text).find();
    }

    /** The name of the class that the file is named for. */
    String stem() {
        return path.getFileName().toString().replaceFirst("\\.java$", "");
    }

    /** What the compiler is given. Every line keeps its number. */
    String code() {
        if (!importsAreImplied) return text;
        return text.substring(0, afterPackage) + IMPLIED_IMPORTS + text.substring(afterPackage);
    }

    /** Its entry in the header of a recording. */
    String json() {
        String blocks = outline.stream().sorted(Comparator.comparingInt(Block::line)).map(Block::json).collect(Collectors.joining(","));
        return "{\"name\":" + Json.quote(name) + ",\"text\":" + Json.quote(text.endsWith("\n") ? text : text + "\n")
                + ",\"outline\":[" + blocks + "]}";
    }

    /** Code in memory, which stands for a source, or for none. */
    static final class Text extends SimpleJavaFileObject {
        final Source source;
        private final String code;

        Text(Source source, String code) {
            super(source == null ? URI.create("memory:///Hook.java") : source.path.toUri(), Kind.SOURCE);
            this.source = source;
            this.code = code;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return code;
        }

        @Override
        public String getName() {
            return source == null ? super.getName() : source.path.toString();
        }

        /** A public class may be in a file of any name, as it may for `java Main.java`. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }
}
