package org.lexmill.corpus.storage;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lexmill.corpus.Storage;
import org.lexmill.corpus.buffer.Streams;
import org.lexmill.corpus.records.FileNames;

/** This machine's file system, and standard input. */
public final class LocalStorage implements Storage {
  private static final long serialVersionUID = 1;
  private static final Pattern ESCAPED =
      Pattern.compile("([\\w.!~*'():@&=+$,;-]|%(?!00)\\p{XDigit}{2})+");

  /**
   * A Java that starts without a locale, as under cron or a cluster's daemon, can spell only ASCII
   * in a path. Other names then go by way of URIs, so that ids are what they are in any other Java.
   */
  public static final boolean SPELLS_ONLY_ASCII =
      "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"));

  @Override
  public Entry describe(String path) throws IOException {
    if (path.equals(Input.STANDARD_INPUT)) {
      return new Entry("stdin", Kind.OTHER, 0);
    }
    return entryOf(locate(path));
  }

  @Override
  public void list(String folder, Consumer<Entry> entries) throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(locate(folder))) {
      for (Path child : children) {
        try {
          entries.accept(entryOf(child));
        } catch (FileSystemException e) {
          if (!Files.isSymbolicLink(child)) {
            throw e;
          }
          entries.accept(new Entry(nameOf(child), Kind.OTHER, 0));
        }
      }
    } catch (DirectoryIteratorException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public InputStream open(String path, long offset) throws IOException {
    if (path.equals(Input.STANDARD_INPUT)) {
      return Streams.keptOpen(System.in);
    }
    if (!isLiteral(path) && Files.isRegularFile(locate(path))) {
      return Channels.newInputStream(Files.newByteChannel(locate(path)).position(offset));
    }
    FileInputStream in = new FileInputStream(path);
    if (offset > 0) {
      in.getChannel().position(offset);
    }
    return in;
  }

  @Override
  public String version(String path) throws IOException {
    BasicFileAttributes found = Files.readAttributes(locate(path), BasicFileAttributes.class);
    return found.size() + " " + found.lastModifiedTime().to(TimeUnit.NANOSECONDS);
  }

  @Override
  public Object identity(String path) throws IOException {
    Path file = locate(path);
    Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    return key != null ? key : file.toRealPath();
  }

  @Override
  public String target(String path) throws IOException {
    Path real;
    try {
      real = locate(path).toRealPath();
    } catch (NoSuchFileException e) {
      return path; // An open file that has no name, such as a shell's here-document.
    }
    StringBuilder found = new StringBuilder();
    for (; real.getParent() != null; real = real.getParent()) {
      found.insert(0, "/" + nameOf(real));
    }
    return found.toString();
  }

  private static Entry entryOf(Path path) throws IOException {
    BasicFileAttributes found =
        Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    boolean link = found.isSymbolicLink();
    if (link) {
      found = Files.readAttributes(path, BasicFileAttributes.class);
    }
    if (found.isRegularFile()) {
      return new Entry(nameOf(path), Kind.FILE, found.size(), link);
    }
    return new Entry(nameOf(path), found.isDirectory() ? Kind.FOLDER : Kind.OTHER, 0);
  }

  /** A name whose bytes Java cannot decode is given as a URI has it, as no string leads back. */
  private static String nameOf(Path path) {
    String name = Objects.toString(path.getFileName(), "");
    if (name.indexOf(0xFFFD) < 0) {
      return name;
    }
    URI uri = path.toUri();
    String decoded = lastName(uri.getPath());
    return decoded.indexOf(0xFFFD) < 0 ? decoded : lastName(uri.getRawPath());
  }

  private static String lastName(String path) {
    return FileNames.name(path.replaceFirst("/$", ""));
  }

  private static boolean canSpell(String path) {
    return !SPELLS_ONLY_ASCII || US_ASCII.newEncoder().canEncode(path);
  }

  private static boolean isLiteral(String path) {
    return path.indexOf('%') < 0 && canSpell(path);
  }

  /** Finds a path that may hold names from {@link #nameOf}. */
  private static Path locate(String path) {
    if (isLiteral(path) || (canSpell(path) && Files.exists(Path.of(path)))) {
      return Path.of(path);
    }
    Path found = Path.of(path.startsWith("/") ? "/" : "");
    for (String name : path.split("/", -1)) {
      if (!canSpell(name)) {
        found = byUri(found, HexFormat.of().withPrefix("%").formatHex(name.getBytes(UTF_8)));
      } else if (!Files.exists(found.resolve(name)) && ESCAPED.matcher(name).matches()) {
        found = byUri(found, name);
      } else {
        found = found.resolve(name);
      }
    }
    return found;
  }

  private static Path byUri(Path folder, String escaped) {
    return Path.of(URI.create(FileNames.join(folder.toUri().toString(), escaped)));
  }
}
