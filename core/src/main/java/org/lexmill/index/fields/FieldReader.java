package org.lexmill.index.fields;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.records.Columns;
import org.lexmill.corpus.records.Fields;
import org.lexmill.corpus.values.ValueTest;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.Index;
import org.lexmill.index.IndexFields;
import org.lexmill.index.Manifest;
import org.lexmill.index.ValueCursor;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.index.terms.FieldKeys;
import org.lexmill.index.terms.Lexicon;
import org.lexmill.index.terms.TermDictionary;
import org.lexmill.io.UsageException;
import org.lexmill.postings.Detail;

/**
 * An open index's fields and parts, which it finds under their {@link FieldKeys}. An index of the
 * first format has no such keys, so its stored fields are read through instead. Thread-safe.
 */
public final class FieldReader implements IndexFields {
  /** What an index of the first format may have left out. */
  public static final String FIRST_FORMAT_LIMITS =
      "this index is of format 1, which keeps no value or list past 512 bytes and only 64 fields,"
          + " so build it again if the records have more";

  private static final int MAX_NAMES_SHOWN = 20;

  final TermDictionary dictionary;
  final Manifest manifest;
  private final Supplier<DocumentReader> byPlace;
  private final Map<String, Field> known = new ConcurrentHashMap<>();
  private final Map<String, Long> partWords = new ConcurrentHashMap<>();
  private volatile @Nullable List<String> names;
  private volatile @Nullable List<PartCursor.Spelling> parts;

  /** Takes a source of readers that count deleted documents too, as the lists do. */
  public FieldReader(
      Manifest manifest, TermDictionary dictionary, Supplier<DocumentReader> byPlace) {
    this.manifest = manifest;
    this.dictionary = dictionary;
    this.byPlace = byPlace;
  }

  /** An index's fields, with what the API does not show. */
  public static FieldReader of(Index index) {
    return (FieldReader) index.fields();
  }

  /** Whether the dictionary has the values, so that a filter reads no document. */
  public boolean hasKeys() {
    return manifest.version() > 1;
  }

  LiveDocuments live() {
    return dictionary.live();
  }

  DocumentReader byPlace() {
    return byPlace.get();
  }

  @Override
  public List<String> names() {
    List<String> found = names;
    if (found == null) {
      Map<String, String> byKey = new LinkedHashMap<>();
      DocumentReader reader = byPlace();
      firstPlaces().forEach(place -> addNames(reader.fields(place), byKey));
      found = List.copyOf(byKey.values());
      names = found;
    }
    return found;
  }

  private static void addNames(Map<String, String> fields, Map<String, String> byKey) {
    fields.forEach(
        (name, value) -> {
          if (!value.isBlank() && byKey.size() < MAX_NAMES) {
            byKey.putIfAbsent(Fields.key(name), name);
          }
        });
  }

  /** In order, documents among which is the first to have each field. */
  private IntStream firstPlaces() {
    if (!hasKeys()) {
      return storedPlaces();
    }
    BitSet places = new BitSet();
    byte[] prefix = FieldKeys.ofFields();
    for (Lexicon keys = dictionary.keysFrom(prefix); keys.nextWith(prefix); ) {
      places.set(firstPlace(keys));
    }
    return places.stream();
  }

  /** The live documents that may have stored fields, in an index without keys. */
  IntStream storedPlaces() {
    return IntStream.range(0, manifest.storesText() ? live().places() : 0).filter(live()::isLive);
  }

  int firstPlace(Lexicon key) {
    return live().place(live().numbered(key.blocks().postings()).next());
  }

  @Override
  public boolean has(String name) {
    return find(name) != null || isId(name);
  }

  /**
   * Whether a name stands for the documents' ids, as {@code id} does unless a field has taken it.
   */
  public boolean isId(String name) {
    return Fields.key(name).equals("id") && find(name) == null;
  }

  private @Nullable Field find(String name) {
    if (known.size() > MAX_NAMES) {
      known.clear();
    }
    Field field = known.get(name);
    if (field == null && isStored(name)) {
      field = new Field(this, name);
      known.put(name, field);
    }
    return field;
  }

  private boolean isStored(String name) {
    if (!hasKeys()) {
      return names().stream().map(Fields::key).anyMatch(Fields.key(name)::equals);
    }
    byte[] prefix = FieldKeys.ofSpellings(name);
    return dictionary.keysFrom(prefix).nextWith(prefix);
  }

  private Field field(String name) {
    Field field = find(name);
    if (field == null) {
      throw unknown(name);
    }
    return field;
  }

  /** The failure for a field that no document has, which lists those that there are. */
  public UsageException unknown(String name) {
    if (!hasKeys() && !manifest.storesText()) {
      return new UsageException(
          "the index stores no fields, as it is of format 1 and has no text; build it again");
    }
    List<String> shown = names().stream().limit(MAX_NAMES_SHOWN).map(Columns::shortened).toList();
    return new UsageException(
        "no document has a field '"
            + name
            + "'; the index stores "
            + (shown.isEmpty() ? "none" : String.join(", ", shown))
            + (hasKeys() ? "" : "; " + FIRST_FORMAT_LIMITS));
  }

  /**
   * The documents whose field, or id, passes a test.
   *
   * @throws UsageException if none has the field, or the answer depends on a value too long to keep
   */
  public FieldMatches matching(String name, ValueTest test) {
    return isId(name) ? matchingIds(test) : field(name).matching(test);
  }

  private FieldMatches matchingIds(ValueTest test) {
    DocumentReader reader = byPlace();
    if (test instanceof ValueTest.OneOf ids) {
      return FieldMatches.of(
          ids.values().stream()
              .map(reader::withId)
              .flatMapToInt(Arrays::stream)
              .sorted()
              .toArray());
    }
    FieldMatches matches = new FieldMatches(live().places());
    for (int place = 0; place < live().places(); place++) {
      if (test.holdsId(reader.id(place))) {
        matches.add(place);
      }
    }
    return matches;
  }

  /** The numbers of the documents that {@link #matching} finds. */
  public BitSet numbersMatching(String name, ValueTest test) {
    return live().toNumbers(matching(name, test).places());
  }

  @Override
  public int documents(String name) {
    return find(name) == null
        ? isId(name) ? manifest.documents() : 0
        : numbersMatching(name, ValueTest.Matching.ANY).cardinality();
  }

  @Override
  public ValueCursor values(String name) {
    if (isId(name)) {
      throw new UsageException("ids are not listed as values; read them from the documents");
    }
    return new FieldValueCursor(this, field(name));
  }

  @Override
  public IntFunction<List<String>> reader(List<String> wanted) {
    DocumentReader reader = byPlace();
    List<@Nullable Field> fields = new ArrayList<>();
    wanted.forEach(name -> fields.add(isId(name) ? null : field(name)));
    return document -> {
      int place = live().place(document);
      Map<String, String> stored = fields.isEmpty() ? Map.of() : Fields.byKey(reader.fields(place));
      List<String> values = new ArrayList<>(fields.size());
      for (Field field : fields) {
        values.add(field == null ? reader.id(place) : stored.getOrDefault(field.key, ""));
      }
      return values;
    };
  }

  private List<PartCursor.Spelling> spellings() {
    List<PartCursor.Spelling> found = parts;
    if (found == null) {
      found = new ArrayList<>();
      byte[] prefix = FieldKeys.ofParts();
      for (Lexicon keys = dictionary.keysFrom(prefix); keys.nextWith(prefix); ) {
        found.add(new PartCursor.Spelling(FieldKeys.nameOf(keys), keys.copyKey()));
      }
      parts = found;
    }
    return found;
  }

  @Override
  public List<String> parts() {
    Map<String, String> byKey = new LinkedHashMap<>();
    spellings().forEach(part -> byKey.putIfAbsent(part.nameKey, part.name));
    return List.copyOf(byKey.values());
  }

  @Override
  public boolean hasPart(String name) {
    String key = Fields.key(name);
    return key.equals(Fields.TEXT)
        || spellings().stream().anyMatch(part -> part.nameKey.equals(key));
  }

  /** A new cursor over the documents' parts; or null if none has a named one, or positions. */
  public @Nullable PartCursor partCursor() {
    return spellings().isEmpty() || manifest.detail() != Detail.POSITIONS
        ? null
        : new PartCursor(dictionary, spellings());
  }

  /** The words that all live documents have in a part. The first call reads the part's extents. */
  public long partWords(String name) {
    return partWords.computeIfAbsent(Fields.key(name), this::sumWords);
  }

  private long sumWords(String key) {
    PartCursor cursor = partCursor();
    if (cursor == null) {
      return key.equals(Fields.TEXT) ? manifest.words() : 0;
    }
    DocumentReader lengths = byPlace();
    long words = 0;
    for (int place = live().after(-1); place < live().places(); place = live().after(place)) {
      cursor.advance(place);
      words += cursor.length(key, lengths.length(place));
    }
    return words;
  }
}
