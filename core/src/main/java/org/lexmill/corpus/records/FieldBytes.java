package org.lexmill.corpus.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.bytes.Range;

/**
 * A document's fields in the bytes that an index stores: each name and then its value, both after
 * their lengths. So a table's cells reach the index without becoming strings, which are made only
 * if this is read as a map. Its content does not change. Not thread-safe.
 */
public final class FieldBytes extends AbstractMap<String, String> {
  public static final FieldBytes NONE = new Builder().build();

  private final String[] names;

  /** Where each value starts and ends. */
  private final int[] edges;

  private final byte[] padded;
  private @Nullable Map<String, String> strings;

  private FieldBytes(String[] names, int[] edges, byte[] padded) {
    this.names = names;
    this.edges = edges;
    this.padded = padded;
  }

  /** The same fields, but for any without a name. */
  public static FieldBytes of(Map<String, String> fields) {
    if (fields instanceof FieldBytes already) {
      return already;
    } else if (fields.isEmpty()) {
      return NONE;
    }
    Builder builder = new Builder();
    Range bytes = new Range();
    fields.forEach((name, value) -> builder.add(name, name.getBytes(UTF_8), bytes.set(value)));
    return builder.build();
  }

  @Override
  public int size() {
    return names.length;
  }

  public String name(int field) {
    return names[field];
  }

  /** Points a range at a value, in a padded array. */
  public Range value(int field, Range into) {
    return into.set(padded, edges[2 * field], edges[2 * field + 1]);
  }

  public void writeTo(ByteWriter out) {
    out.writePadded(padded, 0, padded.length - Bytes.PADDING);
  }

  @Override
  public Set<Entry<String, String>> entrySet() {
    Map<String, String> map = isEmpty() ? Map.of() : strings; // as threads share NONE
    if (map == null) {
      map = new LinkedHashMap<>();
      for (int i = 0; i < names.length; i++) {
        map.put(names[i], value(i, new Range()).toString());
      }
      strings = map;
    }
    return Collections.unmodifiableMap(map).entrySet();
  }

  /** Makes one document's fields after another's. */
  static final class Builder {
    private final ByteWriter bytes = new ByteWriter();
    private String[] names = new String[8];
    private int[] edges = new int[2 * names.length];
    private int size;

    /** Adds a field that has not been added yet, given its name in both forms. */
    void add(String name, byte[] spelled, Range value) {
      if (spelled.length == 0) {
        return;
      } else if (size == names.length) {
        names = Arrays.copyOf(names, 2 * size);
        edges = Arrays.copyOf(edges, 4 * size);
      }
      bytes.writeSized(spelled);
      bytes.writeSized(value.bytes, value.from, value.to);
      edges[2 * size] = bytes.size() - value.length();
      edges[2 * size + 1] = bytes.size();
      names[size++] = name;
    }

    FieldBytes build() {
      FieldBytes built =
          new FieldBytes(
              Arrays.copyOf(names, size),
              Arrays.copyOf(edges, 2 * size),
              Arrays.copyOf(bytes.array(), bytes.size() + Bytes.PADDING));
      size = 0;
      bytes.resize(0);
      return built;
    }
  }
}
