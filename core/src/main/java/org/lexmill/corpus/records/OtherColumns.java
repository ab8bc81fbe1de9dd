package org.lexmill.corpus.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.InputOptions;
import org.lexmill.corpus.Reason;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Range;
import org.lexmill.io.bytes.Search;

/**
 * The columns that are neither id nor text. They become a document's fields, and the summary names
 * those that seem to hold text, since their words are not counted.
 */
final class OtherColumns implements Serializable {
  private static final long serialVersionUID = 1;

  /** A value longer than this is more likely text than a label. */
  private static final int MAX_LABEL_BYTES = 512;

  private final List<String> names;

  /** The first column of each name, and by column the next of the same name, or 0. */
  private final int[] firsts;

  private final int[] nextOfName;
  private final byte[][] spelled;
  private final BitSet namedAsText = new BitSet(0);

  OtherColumns(List<String> names, String[] keys, BitSet text, int id, InputOptions options) {
    this.names = names;
    int[] found = new int[keys.length];
    int count = 0;
    nextOfName = new int[keys.length];
    spelled = new byte[keys.length][];
    Map<String, Integer> lastOfName = new HashMap<>();
    for (int i = 0; i < keys.length; i++) {
      if (i != id && !text.get(i) && !names.get(i).isEmpty()) {
        Integer last = lastOfName.put(names.get(i), i);
        if (last == null) {
          spelled[i] = names.get(i).getBytes(UTF_8);
          found[count++] = i;
        } else {
          nextOfName[last] = i;
        }
        if (options.textFields().isEmpty() && isNamedAsText(keys[i])) {
          namedAsText.set(i);
        }
      }
    }
    firsts = Arrays.copyOf(found, count);
  }

  private static boolean isNamedAsText(String key) {
    return UsualNames.endsAsText(key) || UsualNames.endsAsText(TextColumns.firstOf(key));
  }

  /** A row's fields, with the items of a list one a line. None, if the job keeps no fields. */
  FieldBytes read(Row row, Emitter out) {
    boolean kept = out.options().keepFields() && firsts.length > 0;
    for (int first : firsts) {
      Range value = null;
      ByteWriter list = null;
      int column = first;
      do {
        Range item = itemOf(row, column, kept, out);
        if (item != null && value != null) {
          list = withItem(list, value, item);
        } else if (item != null) {
          value = item;
        }
      } while ((column = nextOfName[column]) != 0);
      if (value != null) {
        String name = names.get(first);
        out.rowFields.add(name, spelled[first], list == null ? value : listOf(name, list, out));
      }
    }
    return kept ? out.rowFields.build() : FieldBytes.NONE;
  }

  /** Notes a cell that may be text, and gives what is kept of it, if anything. */
  private @Nullable Range itemOf(Row row, int column, boolean kept, Emitter out) {
    if (!row.has(column) || row.length(column) == 0) {
      return null;
    }
    boolean numbers = row.isNumbers(column);
    if (!numbers && (row.length(column) > MAX_LABEL_BYTES || namedAsText.get(column))) {
      out.note(Reason.UNREAD_VALUES, names.get(column));
    }
    Range value = kept ? row.get(column) : null;
    if (value == null
        || value.length() <= (numbers ? Fields.MAX_NUMBERS_BYTES : Fields.MAX_VALUE_BYTES)) {
      return value;
    }
    out.note(Reason.LONG_FIELD_VALUES, names.get(column));
    boolean list = Search.indexOf(value.bytes, value.from, value.to, '\n') >= 0;
    return new Range().set(list ? Fields.LONG_LIST : Fields.LONG_VALUE);
  }

  private static ByteWriter withItem(@Nullable ByteWriter known, Range first, Range item) {
    ByteWriter list = known == null ? new ByteWriter() : known;
    if (known == null) {
      list.write(first.bytes, first.from, first.to);
    }
    if (list.size() <= Fields.MAX_VALUE_BYTES) {
      list.writeByte('\n');
      list.write(item.bytes, item.from, item.to);
    }
    return list;
  }

  private static Range listOf(String name, ByteWriter items, Emitter out) {
    if (items.size() <= Fields.MAX_VALUE_BYTES) {
      return new Range().set(items.array(), 0, items.size());
    }
    out.note(Reason.LONG_FIELD_VALUES, name);
    return new Range().set(Fields.LONG_LIST);
  }
}
