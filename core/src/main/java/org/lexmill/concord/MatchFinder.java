package org.lexmill.concord;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.lexmill.index.Index;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.index.terms.TermDictionary;
import org.lexmill.io.spill.Slice;
import org.lexmill.query.Query;
import org.lexmill.query.spans.FilledSlot;
import org.lexmill.query.spans.LeafMatcher;
import org.lexmill.query.spans.Slot;
import org.lexmill.query.spans.Spans;
import org.lexmill.query.spans.WordLists;
import org.lexmill.words.Layer;
import org.lexmill.words.WordRules;
import org.lexmill.words.forms.Edges;
import org.lexmill.words.forms.FormScanner;

/**
 * Finds a query's matches in a text, by scanning it with the index's rules into the same shapes
 * that search the posting lists. Memory does not follow the text's size: only a batch of words is
 * held, and as many more as the longest match can have. Not thread-safe.
 */
final class MatchFinder {
  /**
   * A place where a leaf of the query is found.
   *
   * @param pattern the leaf's number
   * @param position that of its first word, from 1
   * @param words how many positions it covers
   * @param from the offset of its first byte
   */
  record Match(int pattern, long position, int words, long from, long to) {}

  private static final Comparator<Match> IN_ORDER =
      Comparator.comparingLong(Match::position).thenComparingInt(Match::words);

  private static final int CHUNK_BYTES = 1 << 13;

  private final Patterns patterns;
  private final LiveDocuments live;
  private final WordRules rules;
  private final FormScanner scanner;
  private final byte[] chunk = new byte[CHUNK_BYTES];

  private final List<LeafMatcher> leaves;
  private final List<IntPredicate> conditions;
  private final int reach;
  private final List<FilledSlot> slots = new ArrayList<>();
  private final Map<Layer, WordRoles> rolesByLayer = new EnumMap<>(Layer.class);
  private final WordRoles[] roles;

  // The words at hand are those from `first` to `position`. Matches before them have been given.
  private int first;
  private int position;
  private long[] starts = new long[0];
  private long[] ends = new long[0];

  private Predicate<Match> sink = match -> false;
  private boolean wanted;
  private int document;
  private int place;

  MatchFinder(Patterns patterns, Index index) {
    this.patterns = patterns;
    live = TermDictionary.of(index).live();
    rules = index.manifest().rules();
    scanner = new FormScanner(rules, this::take);
    leaves =
        patterns.leaves().stream()
            .map(leaf -> LeafMatcher.onText(index, leaf, this::slot))
            .toList();
    conditions = patterns.leaves().stream().map(patterns.whole()::conditionOf).toList();
    roles = rolesByLayer.values().toArray(new WordRoles[0]);
    reach = leaves.stream().mapToInt(leaf -> leaf.shape().reach()).max().orElse(0);
  }

  private Slot slot(Query words) {
    FilledSlot slot = new FilledSlot();
    slots.add(slot);
    for (Query.Word word : WordLists.wordsOf(words)) {
      rolesByLayer
          .computeIfAbsent(
              WordLists.layerOf(word),
              layer ->
                  new WordRoles(
                      layer == Layer.WORD ? rules : rules.withLayer(layer), patterns.tests()))
          .add(word, slot);
    }
    return slot;
  }

  /** Cuts what is to be shown out of a text that this finds matches in. */
  Excerpts excerptsOf(Slice text) {
    return new Excerpts(text, rules.areTagged());
  }

  /** The longest distance from a match's first word to its last. */
  int reach() {
    return reach;
  }

  /**
   * Gives each stretch that matches once, by start and then by end, until the sink says false. The
   * text must start where the document does, if that has several parts.
   */
  void find(int document, Slice text, Predicate<Match> matches) {
    sink = matches;
    wanted = !leaves.isEmpty();
    this.document = document;
    place = live.place(document);
    first = 1;
    position = 0;
    slots.forEach(slot -> slot.forget(Integer.MAX_VALUE));
    for (long at = 0, length = text.length(); wanted && at < length; at += CHUNK_BYTES) {
      int count = (int) Math.min(CHUNK_BYTES, length - at);
      text.read(at, chunk, 0, count);
      scanner.add(chunk, 0, count);
    }
    if (wanted) {
      scanner.finish();
      giveBefore(position + 1);
    } else {
      scanner.abandon();
    }
  }

  private void take(byte[] window, Edges forms, long offset) {
    for (WordRoles layer : roles) {
      layer.number(window, forms);
    }
    makeRoom(forms.count());
    for (int i = 0; i < forms.count(); i++) {
      position = Math.incrementExact(position);
      starts[position - first] = offset + forms.from(i);
      ends[position - first] = offset + forms.toInText(i);
      for (WordRoles layer : roles) {
        for (FilledSlot slot : layer.of(i)) {
          slot.add(position);
        }
      }
    }
    // Waiting for twice the reach keeps the windows' overlap from being most of the work.
    if (position - first >= 2L * reach) {
      giveBefore(position - reach + 1);
    }
  }

  private void makeRoom(int words) {
    int needed = position + 1 - first + words;
    if (starts.length < needed) {
      starts = Arrays.copyOf(starts, 2 * needed);
      ends = Arrays.copyOf(ends, starts.length);
    }
  }

  /** Gives the matches that start before a position, and forgets the words there. */
  private void giveBefore(int end) {
    List<Match> found = new ArrayList<>();
    for (int leaf = 0; wanted && leaf < leaves.size(); leaf++) {
      if (!conditions.get(leaf).test(document)) {
        continue;
      }
      Spans spans = leaves.get(leaf).find(place, first, end);
      for (int i = 0; i < spans.size(); i++) {
        int start = spans.first(i);
        int last = spans.last(i);
        if (last <= position) {
          found.add(
              new Match(leaf, start, last - start + 1, starts[start - first], ends[last - first]));
        }
      }
    }
    found.sort(IN_ORDER);
    for (int i = 0; wanted && i < found.size(); i++) {
      if (i == 0 || IN_ORDER.compare(found.get(i - 1), found.get(i)) != 0) {
        wanted = sink.test(found.get(i));
      }
    }
    slots.forEach(slot -> slot.forget(end));
    System.arraycopy(starts, end - first, starts, 0, position + 1 - end);
    System.arraycopy(ends, end - first, ends, 0, position + 1 - end);
    first = end;
  }
}
