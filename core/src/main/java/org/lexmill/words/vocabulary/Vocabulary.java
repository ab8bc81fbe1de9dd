package org.lexmill.words.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.bytes.KeyList;
import org.lexmill.words.Layer;
import org.lexmill.words.Probing;
import org.lexmill.words.WordRules;
import org.lexmill.words.forms.Edges;
import org.lexmill.words.forms.FormScanner;
import org.lexmill.words.forms.Normalizer;

/**
 * One worker's local table: gives each form the number of its word.
 *
 * <p>A form is normalized only when first met. Word numbers are small, and frequent words tend to
 * get the smallest, so arrays indexed by them keep their busy entries in a few cache lines. Some
 * numbers go to forms that are not words, and are never given out. Not thread-safe.
 */
public final class Vocabulary {
  /** Stands for every stop word. */
  public static final int STOPPED = 0;

  /** Stands for every word over {@link WordRules#MAX_WORD_BYTES}. */
  public static final int TOO_LONG = 1;

  /** The lowest number of a real word. */
  public static final int FIRST_WORD = 2;

  /** The most forms that one call to {@link #number} brings. */
  public static final int MAX_BATCH = FormScanner.WINDOW_BYTES;

  /** The longest lemma or other tag, which leaves room for what an index puts before it. */
  private static final int MAX_TAG_BYTES = WordRules.MAX_WORD_BYTES - 3;

  /** However small the budget, a table takes this many forms, so that work gets done. */
  private static final int MIN_FORMS = 1 << 10;

  private final WordRules rules;
  private final long seed;
  private final Probing probing;
  private final Normalizer normalizer;
  private final WordTable words;

  /** The same table as {@link #words}, unless the rules could turn a word into another. */
  private final WordTable forms;

  private final int[] missed = new int[MAX_BATCH + 1];
  private final int[] missedEdges = new int[2 * WordTable.BATCH];
  private final int[] found = new int[WordTable.BATCH];
  private final RecentForms recent = new RecentForms();
  private boolean leavesOut;

  public Vocabulary(WordRules rules, long seed, Probing probing) {
    this.rules = rules;
    this.seed = seed;
    this.probing = probing;
    normalizer = new Normalizer(rules);
    forms = new WordTable(seed, normalizer.ignoresAsciiCase(), probing);
    words = normalizer.keepsAscii() ? forms : new WordTable(seed, false, probing);
    clear();
  }

  /** Whether its forms are the tokens of a tagged corpus. */
  public boolean isTagged() {
    return rules.areTagged();
  }

  /** A new table for another layer of the same tokens. */
  public Vocabulary ofLayer(Layer layer) {
    return new Vocabulary(rules.withLayer(layer), seed, probing);
  }

  /** See {@link Normalizer#needLayer}. */
  public void needLayer() {
    normalizer.needLayer();
  }

  /** Whether its words are stems. */
  public boolean stems() {
    return normalizer.stems();
  }

  /** See {@link Normalizer#onStem}. */
  public void onStem(BiConsumer<String, String> listener) {
    normalizer.onStem(listener);
  }

  /** The table of words. A key whose value is not its own number is only a form. */
  public WordTable table() {
    return words;
  }

  /** The words' bytes, by number. */
  public KeyList keys() {
    return words.keys();
  }

  /** Whether any form has been given a number below {@link #FIRST_WORD}. */
  public boolean leavesOut() {
    return leavesOut;
  }

  /** Writes the word number of each form. */
  public void number(byte[] text, Edges edges, int[] numbers) {
    int misses = recent.find(text, edges, numbers, missed);
    for (int first = 0; first < misses; first += WordTable.BATCH) {
      int count = Math.min(WordTable.BATCH, misses - first);
      gather(edges, first, count);
      forms.getAll(text, missedEdges, count, found);
      settle(text, first, count, numbers);
      recent.putAll(text, missedEdges, count, found);
    }
    leavesOut |= normalizer.markJoinedStopWords(text, edges, numbers, STOPPED);
  }

  private void gather(Edges edges, int first, int count) {
    for (int i = 0; i < count; i++) {
      missedEdges[2 * i] = edges.from(missed[first + i]);
      missedEdges[2 * i + 1] = edges.to(missed[first + i]);
    }
  }

  private void settle(byte[] text, int first, int count, int[] numbers) {
    for (int i = 0; i < count; i++) {
      if (found[i] == WordTable.ABSENT) {
        found[i] = add(text, missedEdges[2 * i], missedEdges[2 * i + 1]);
      }
      numbers[missed[first + i]] = found[i];
    }
  }

  /** Numbers a form that was absent when its batch began. */
  private int add(byte[] text, int from, int to) {
    if (to - from > FormScanner.MAX_FORM_BYTES) {
      return leaveOut(TOO_LONG);
    }
    int addedSince = forms.get(text, from, to);
    if (addedSince != WordTable.ABSENT) {
      return addedSince;
    }
    if (forms == words && normalizer.isSpelled(text, from, to)) {
      return addWord(text, from, to);
    }
    String word = normalizer.word(new String(text, from, to - from, UTF_8));
    int number = word == null ? leaveOut(STOPPED) : numberOf(word.getBytes(UTF_8));
    if (forms.get(text, from, to) == WordTable.ABSENT) {
      forms.put(text, from, to, number);
    }
    return number;
  }

  private int numberOf(byte[] word) {
    byte[] padded = Arrays.copyOf(word, word.length + Bytes.PADDING);
    int number = words.get(padded, 0, word.length);
    return number != WordTable.ABSENT ? number : addWord(padded, 0, word.length);
  }

  private int addWord(byte[] text, int from, int to) {
    if (to - from > (rules.layer() == Layer.WORD ? WordRules.MAX_WORD_BYTES : MAX_TAG_BYTES)) {
      return leaveOut(TOO_LONG);
    }
    int number = keys().size();
    words.put(text, from, to, number);
    return number;
  }

  private int leaveOut(int number) {
    leavesOut = true;
    return number;
  }

  /** Whether another batch could pass a budget, given what the caller keeps for each word. */
  public boolean isFull(long memory, int bytesPerWord) {
    if (forms.keys().size() < MIN_FORMS) {
      return false;
    }
    long needed =
        words.memoryWith(MAX_BATCH)
            + (forms == words ? 0 : forms.memoryWith(MAX_BATCH))
            + (long) bytesPerWord * keys().size();
    return needed > Math.min(memory, KeyList.MAX_MEMORY);
  }

  /** Forgets every word. Their numbers will be given to others. */
  public void clear() {
    recent.clear();
    forms.clear();
    words.clear();
    // No form is a space or two, so these only use up the numbers below the first word's.
    byte[] spaces = "  ".repeat(Bytes.PADDING).getBytes(UTF_8);
    words.put(spaces, 0, 1, STOPPED);
    words.put(spaces, 0, 2, TOO_LONG);
  }
}
