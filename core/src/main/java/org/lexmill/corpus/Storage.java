package org.lexmill.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.function.Consumer;

/** Where input files are kept. Paths are joined with {@code /}. Many threads call it at once. */
public interface Storage extends Serializable {
  /** What a path leads to, once links are followed. */
  enum Kind {
    FILE,
    FOLDER,
    /** A pipe or device, which can be read only once, or a link that leads nowhere. */
    OTHER
  }

  /** A path's last name, its kind, its size if it is a file, and whether it is a link to one. */
  record Entry(String name, Kind kind, long size, boolean link) {
    public Entry(String name, Kind kind, long size) {
      this(name, kind, size, false);
    }
  }

  /** Whether a path starts with a scheme, as {@code s3a://bucket/key} does. */
  static boolean isUri(String path) {
    return path.contains(":/") && path.matches("(?s)[A-Za-z][A-Za-z0-9+.-]+:/.*");
  }

  /** Describes a path, or throws {@link java.nio.file.NoSuchFileException}. */
  Entry describe(String path) throws IOException;

  /** Passes on what a folder holds, in any order. */
  void list(String folder, Consumer<Entry> entries) throws IOException;

  /** Opens a file for reading from an offset. */
  InputStream open(String path, long offset) throws IOException;

  /** Text that changes whenever a file's content does, or always the same if that is not known. */
  default String version(String path) throws IOException {
    return "";
  }

  /** The path, without links, of the file that an entry which is a link leads to. */
  default String target(String path) throws IOException {
    return path;
  }

  /** A value that is equal for two paths just when they lead to the same file or folder. */
  default Object identity(String path) throws IOException {
    return path;
  }
}
