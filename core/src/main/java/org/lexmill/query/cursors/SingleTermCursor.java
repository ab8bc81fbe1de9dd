package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.postings.PostingCursor;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.codec.ListFinder;
import org.lexmill.postings.held.HeldCounts;
import org.lexmill.postings.held.HeldDocuments;

/**
 * Matches one term. Ranges, look-ups and single documents each move a cursor of their own over the
 * list, so a caller may mix them.
 */
public final class SingleTermCursor extends Cursor {
  /** A block's bound rounds lengths down by up to a sixteenth, so its best weight may be lower. */
  private static final double BOUND_TIGHTNESS = 0.94;

  /** Past this many hits, finding a threshold beforehand costs more than it saves. */
  private static final int MAX_GUESSED_HITS = 128;

  /** The most blocks in a range. More would leave the threshold stale and the bounds loose. */
  private static final int RANGE_BLOCKS = 8;

  /** A held list marks so many documents in the time that another takes for a posting. */
  private static final int HELD_PER_POSTING = 256;

  private static final int MUCH_LONGER = 4;
  private static final int[] NONE = {};

  final BlockCursor blocks;

  // The same list's documents and counts, if the searcher holds them.
  private final @Nullable HeldDocuments held;
  private final @Nullable HeldCounts heldCounts;
  private boolean hasLevels;
  private byte @Nullable [] levels;

  private final QueryContext context;
  private final TermScorer scorer;
  private final Estimate estimate;

  private @Nullable PostingCursor postings;
  private @Nullable ListFinder finder;

  // The postings of one block whose counts reach a minimum.
  private int decodedBlock = -1;
  private int decodedLeast;
  private int decoded;

  /** The first of them that is not before the last range. */
  private int unread;

  private int[] documents = NONE;
  private int[] counts = NONE;

  SingleTermCursor(QueryContext context, BlockCursor blocks, double weight) {
    this(context, blocks, context.scorer.term(weight, blocks.documents(), blocks.occurrences()));
  }

  SingleTermCursor(QueryContext context, BlockCursor blocks, TermScorer scorer) {
    this(context, blocks, scorer, null, context.held.countsOf(blocks));
    hasLevels =
        heldCounts != null
            && scorer instanceof Bm25Scorer bm25
            && heldCounts.offersLevels(bm25.weighting);
  }

  /** A cursor that scores nothing, over the list of a field's value. */
  static SingleTermCursor ofValue(QueryContext context, BlockCursor blocks) {
    return new SingleTermCursor(
        context, blocks, TermScorer.none(), context.held.documentsOf(blocks), null);
  }

  private SingleTermCursor(
      QueryContext context,
      BlockCursor blocks,
      TermScorer scorer,
      @Nullable HeldDocuments heldAlone,
      @Nullable HeldCounts heldCounts) {
    held = heldCounts == null ? heldAlone : heldCounts.documents;
    this.heldCounts = heldCounts;
    this.context = context;
    this.blocks = blocks;
    this.scorer = scorer;
    int size = blocks.documents();
    // Lists this dense are stored as bit sets, which are copied a word at a time.
    int cost = size > context.documents / 12 ? context.documents / 32 : size;
    estimate =
        new Estimate(
            size, held == null ? cost : context.documents / HELD_PER_POSTING, scorer.bound(blocks));
  }

  @Override
  public SingleTermCursor copy() {
    SingleTermCursor copy = new SingleTermCursor(context, blocks.copy(), scorer, held, heldCounts);
    copy.hasLevels = hasLevels;
    return copy;
  }

  TermScorer scorer() {
    return scorer;
  }

  boolean isHeld() {
    return held != null;
  }

  boolean hasLevels() {
    return hasLevels;
  }

  /** If it {@link #hasLevels}, each document's share of the scorer's most, rounded up. */
  byte[] levels() {
    if (levels == null) {
      levels = ((Bm25Scorer) scorer).levelsOf(Objects.requireNonNull(heldCounts));
    }
    return levels;
  }

  PostingCursor postings() {
    PostingCursor cursor = postings;
    if (cursor == null) {
      cursor = blocks.postings();
      postings = cursor;
    }
    return cursor;
  }

  @Override
  public Estimate estimate() {
    return estimate;
  }

  @Override
  int advance(int target) {
    return postings().advance(target);
  }

  @Override
  long score() {
    PostingCursor cursor = postings();
    return scorer.score(cursor.count(), cursor.document());
  }

  @Override
  void lookUp(Candidates candidates, Found found, boolean scored) {
    found.reset(candidates);
    int[] wanted = candidates.documents;
    found.size =
        held == null
            ? finder().find(wanted, candidates.size, found.indexes, found.counts, scored)
            : held.find(wanted, candidates.size, found.indexes);
    if (scored) {
      int[] matches = found.documentsAmong(candidates);
      if (heldCounts != null) {
        heldCounts.read(matches, found.size, found.counts);
      }
      scorer.scoreAll(found.counts, matches, 0, found.size, found.scores);
    }
  }

  private ListFinder finder() {
    if (finder == null) {
      finder = blocks.finder();
    }
    return finder;
  }

  @Override
  public long maxScore(int from, int to) {
    return scorer.bound(blocks, from, to);
  }

  @Override
  long maxScoreBeside(long postings, int from, int to) {
    return postings > 0 && estimate.size() > MUCH_LONGER * postings
        ? estimate.maxScore()
        : maxScore(from, to);
  }

  @Override
  public int blockEnd(int from) {
    int last = blocks.advance(from);
    return last == END ? END : last + 1;
  }

  /** Ranges start short, so that a threshold is soon known. */
  @Override
  public int rangeEnd(int from) {
    return blocks.advance(from) == END
        ? END
        : blocks.lastAhead(Math.min(RANGE_BLOCKS - 1, blocks.block() / 2)) + 1;
  }

  /** Each of the {@code k} blocks with the highest bounds holds a posting near its bound. */
  @Override
  public long guessThreshold(int k) {
    if (k > blocks.blocks() || k > MAX_GUESSED_HITS || !(scorer instanceof WeightScorer weights)) {
      return -1;
    }
    return weights.most(BOUND_TIGHTNESS * blocks.highestBounds(weights.weighting, k)[0]) - 1;
  }

  @Override
  void mark(RangeBits marks) {
    if (held == null) {
      blocks.mark(marks.from, marks.to, marks.words, context.room);
    } else {
      held.mark(marks.from, marks.to, marks.words);
    }
  }

  @Override
  public void collect(int from, int to, long threshold, Candidates into) {
    WeightScorer weights = threshold >= 0 && scorer instanceof WeightScorer some ? some : null;
    double weight = weights == null ? 0 : weights.weightBelow(threshold);
    int level = threshold > 0 && hasLevels() ? ((Bm25Scorer) scorer).levelBelow(threshold) : -1;
    for (int next = from, last;
        next < to && (last = blocks.advance(next)) != END;
        next = last + 1) {
      int leastCount = weights == null ? 1 : blocks.leastCount(weights.weighting, weight);
      if (leastCount > 0 && level >= 0) {
        listAbove(level, Math.max(next, blocks.first()), Math.min(to, last + 1), into);
      } else if (leastCount > 0) {
        int end = decode(leastCount, from, to);
        into.reserve(end - unread);
        scorer.scoreAll(counts, documents, unread, end, context.scores);
        into.size = keepAbove(unread, end, threshold, into.documents, into.scores, into.size);
        unread = end;
      }
    }
    if (level >= 0 && into.size > 0) {
      int[] heldRoom = context.countsFor(into.size);
      Objects.requireNonNull(heldCounts).read(into.documents, into.size, heldRoom);
      scorer.scoreAll(heldRoom, into.documents, 0, into.size, into.scores);
      into.keepAbove(threshold);
    }
  }

  /** Appends those of a block's documents whose levels are above one, found eight at a step. */
  private void listAbove(int level, int from, int to, Candidates into) {
    byte[] all = levels();
    // Adding this sets a byte's top bit just when it is above the level.
    long lift = (HeldCounts.TOP_LEVEL - level) * Bytes.ONES;
    into.reserve(BlockCursor.SIZE + Long.BYTES);
    int[] listed = into.documents;
    int size = into.size;
    for (int at = from; at < to; at += Long.BYTES) {
      for (long passed = (Bytes.getLong(all, at) + lift) & Bytes.HIGHS;
          passed != 0;
          passed &= passed - 1) {
        listed[size++] = at + (Long.numberOfTrailingZeros(passed) >>> 3);
      }
    }
    while (size > into.size && listed[size - 1] >= to) {
      size--;
    }
    into.size = size;
  }

  private int keepAbove(int start, int end, long threshold, int[] kept, long[] scores, int at) {
    int size = at;
    for (int i = start; i < end; i++) {
      long score = context.scores[i];
      kept[size] = documents[i];
      scores[size] = score;
      size += (int) ((threshold - score) >>> 63);
    }
    return size;
  }

  /** Adds the scores of all the postings in a range to their documents' sums. */
  void addTo(ScoreWindow sums, int from, int to) {
    for (int next = from, last;
        next < to && (last = blocks.advance(next)) != END;
        next = last + 1) {
      int end = decode(1, from, to);
      scorer.scoreAll(counts, documents, unread, end, context.scores);
      sums.add(documents, context.scores, unread, end);
      unread = end;
    }
  }

  /** Gives an empty set the documents in a range, with no score yet. */
  void list(int from, int to, Candidates into) {
    for (int next = from, last;
        next < to && (last = blocks.advance(next)) != END;
        next = last + 1) {
      int end = decode(0, from, to);
      into.reserve(end - unread);
      System.arraycopy(documents, unread, into.documents, into.size, end - unread);
      into.size += end - unread;
      unread = end;
    }
    Arrays.fill(into.scores, 0, into.size, 0);
  }

  /**
   * Decodes the current block's postings that reach a count, or for 0 only their documents, unless
   * that is done. Those in a range then lie from {@link #unread} to the result.
   */
  private int decode(int leastCount, int from, int to) {
    if (decodedBlock != blocks.block()
        || (leastCount == 0 ? decodedLeast > 1 : decodedLeast == 0 || leastCount < decodedLeast)) {
      if (decodedBlock < 0) {
        documents = new int[BlockCursor.SIZE];
        counts = new int[BlockCursor.SIZE];
      }
      decoded =
          leastCount == 0
              ? blocks.readDocuments(documents)
              : blocks.read(leastCount, documents, counts, context.room);
      decodedLeast = leastCount;
      decodedBlock = blocks.block();
      unread = 0;
    }
    unread = firstReaching(from);
    return decoded == 0 || documents[decoded - 1] < to ? decoded : firstReaching(to);
  }

  private int firstReaching(int document) {
    int at = unread;
    while (at < decoded && documents[at] < document) {
      at++;
    }
    return at;
  }
}
