package org.lexmill.build.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.lexmill.corpus.records.Fields;
import org.lexmill.corpus.values.OrderedValue;
import org.lexmill.index.terms.FieldKeys;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.KeyList;
import org.lexmill.io.bytes.Range;
import org.lexmill.io.bytes.Search;
import org.lexmill.words.Probing;
import org.lexmill.words.vocabulary.WordTable;

/**
 * Numbers the keys of one run's fields and values.
 *
 * <p>As with words, a value is made into its key only when it is first met. But a field such as an
 * address hardly repeats, and a table of its values would cost more than it saves. Once that shows,
 * each of its values simply gets a new number.
 */
final class FieldNumbers {
  /** A field is not worth the table once its new values exceed its repeated ones by so many. */
  private static final int MAX_EXCESS = 1 << 15;

  /** In the table, two bytes from 1 to this tell whose value follows. */
  private static final int TAGS = 127;

  private static final int TAG_BYTES = 2;
  private static final int MAX_TABLED_BYTES = 256;
  private static final int FIELD_BYTES = 512;

  /** A field under one spelling of its name. */
  static final class Field {
    /** That of the key for the documents that have it. */
    final int number;

    private final byte[] values;
    private final int tag;
    private int excess;

    private Field(String name, int number, int place) {
      this.number = number;
      values = FieldKeys.ofValues(name);
      tag = (place / TAGS + 1) << Byte.SIZE | (place % TAGS + 1);
      excess = place < TAGS * TAGS ? 0 : MAX_EXCESS;
    }
  }

  private final KeyList keys;
  private final Map<String, Field> fields = new HashMap<>();
  private final WordTable table =
      new WordTable(ThreadLocalRandom.current().nextLong(), false, Probing.LINEAR);
  private final ByteWriter key = new ByteWriter();
  private final Answers answers;

  // The values that wait to be looked up together, so that their cache misses overlap.
  private final ByteWriter batch = new ByteWriter();
  private final int[] edges = new int[2 * WordTable.BATCH];
  private final Field[] batchFields = new Field[WordTable.BATCH];
  private final int[] entries = new int[WordTable.BATCH];
  private final int[] found = new int[WordTable.BATCH];
  private int waiting;

  /** Takes the number of the value that was given with an entry. */
  interface Answers {
    void set(int entry, int number);
  }

  /** Adds the keys to a list, whose places are their numbers. */
  FieldNumbers(KeyList keys, Answers answers) {
    this.keys = keys;
    this.answers = answers;
  }

  Field field(String name) {
    Field field = fields.get(name);
    if (field == null) {
      byte[] key = FieldKeys.ofField(name);
      field = new Field(name, keys.add(key, 0, key.length), fields.size());
      fields.put(name, field);
    }
    return field;
  }

  /** Asks for a value's number, which is given by the next {@link #flush} at the latest. */
  void ask(Field field, Range value, int entry) {
    if (field.excess >= MAX_EXCESS
        || value.length() > MAX_TABLED_BYTES
        || Search.indexOf(value.bytes, value.from, value.to, 0) >= 0) {
      answers.set(entry, newNumber(field, value.toString()));
      return;
    }
    edges[2 * waiting] = batch.size();
    batch.writeFixed(field.tag, TAG_BYTES);
    batch.write(value.bytes, value.from, value.to);
    edges[2 * waiting + 1] = batch.size();
    batchFields[waiting] = field;
    entries[waiting] = entry;
    if (++waiting == WordTable.BATCH) {
      flush();
    }
  }

  void flush() {
    table.getAll(batch.array(), edges, waiting, found);
    for (int i = 0; i < waiting; i++) {
      batchFields[i].excess--;
      answers.set(entries[i], found[i] != WordTable.ABSENT ? found[i] : add(i));
    }
    waiting = 0;
    batch.resize(0);
  }

  /** Numbers a value that was absent when its batch began. */
  private int add(int place) {
    int from = edges[2 * place];
    int to = edges[2 * place + 1];
    int addedSince = table.get(batch.array(), from, to);
    if (addedSince != WordTable.ABSENT) {
      return addedSince;
    }
    batchFields[place].excess += 2;
    table.put(batch.array(), from, to, keys.size());
    return newNumber(
        batchFields[place],
        new String(batch.array(), from + TAG_BYTES, to - from - TAG_BYTES, UTF_8));
  }

  private int newNumber(Field field, String value) {
    FieldKeys.writeValue(field.values, OrderedValue.ofKey(Fields.valueKey(value)), key);
    return keys.add(key.array(), 0, key.size());
  }

  /** The bytes held, besides the list of keys. */
  long memory() {
    return table.memoryWith(0) + (long) FIELD_BYTES * fields.size();
  }

  void clear() {
    fields.clear();
    table.clear();
  }
}
