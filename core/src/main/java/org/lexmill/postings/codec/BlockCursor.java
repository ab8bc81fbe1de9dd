package org.lexmill.postings.codec;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;
import java.util.Objects;
import org.lexmill.files.checked.FileWindow;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.spill.Slice;
import org.lexmill.postings.Detail;
import org.lexmill.postings.PostingCursor;

/**
 * Steps forward through the blocks of a posting list. A block's bounds come from the skip table,
 * and its bytes are read only if its postings are asked for. Not thread-safe.
 *
 * <p>A list may be in several parts, one for each partition of documents that has the term. Their
 * blocks follow one another here, so a block that is not full need not be the last.
 */
public final class BlockCursor {
  /** The most postings in a block. */
  public static final int SIZE = Pack.SIZE;

  private static final int READ_AHEAD = 1 << 11;

  /** Over more blocks than this, the whole list's bound is about as tight and costs nothing. */
  private static final int MAX_BOUND_BLOCKS = 48;

  /** Finding one document in a pack costs about as much as decoding this many. */
  private static final int SEEK_COST = 10;

  private final ListPart[] parts;
  private final int documents;
  private final int blocks;
  private final PackReader pack = new PackReader();
  private final PackDecoder decoder = new PackDecoder();

  // The current part: its number, its first document, and the blocks of the parts before it.
  private int part;
  int offset;
  private int blocksBefore;
  Slice file;
  ListInfo list;
  private SkipTable skips;
  private FileWindow window;

  /** In the current part. */
  private int block = -1;

  private int last = -1;

  // The block that was loaded last: the documents that it lies between, its end, and its place in
  // the window.
  private int loaded = -1;
  private int base;
  private int loadedLast;
  private long loadedEnd;
  private int at;
  private int loadedTo;

  /** A cursor over some parts, in the order of their documents. */
  public BlockCursor(ListPart... parts) {
    this.parts = parts;
    int allDocuments = 0;
    int allBlocks = 0;
    for (ListPart each : parts) {
      allDocuments += each.list().documents - each.deleted();
      allBlocks += each.list().blocks();
    }
    documents = allDocuments;
    blocks = allBlocks;
    enterPart();
  }

  private void enterPart() {
    file = parts[part].file();
    list = parts[part].list();
    offset = parts[part].firstDocument();
    skips = new SkipTable(file, list);
    window = new FileWindow(file, list.skipStart(), READ_AHEAD);
    block = -1;
    loaded = -1;
    loadedLast = offset - 1;
    loadedEnd = 0;
  }

  /** A new cursor over the same list's blocks, from the start. */
  public BlockCursor copy() {
    return new BlockCursor(parts);
  }

  /** A new cursor over the same list's postings, from the start. */
  public ListCursor postings() {
    return new ListCursor(copy());
  }

  /** A new finder of documents in the same list. */
  public ListFinder finder() {
    return new ListFinder(copy());
  }

  /** The documents in the whole list that are not deleted. Its blocks hold the others too. */
  public int documents() {
    return documents;
  }

  /** How often the term occurs in those documents. */
  public long occurrences() {
    long occurrences = 0;
    for (ListPart each : parts) {
      occurrences += each.list().occurrences - each.deletedOccurrences();
    }
    return occurrences;
  }

  /** The same, with the deleted documents' too. */
  public long storedOccurrences() {
    long occurrences = 0;
    for (ListPart each : parts) {
      occurrences += each.list().occurrences;
    }
    return occurrences;
  }

  /** A value that is equal for two cursors of an index just when they have the same long list. */
  public Object identity() {
    // Only a list without a skip table may take no bytes, and so share its place with another.
    for (ListPart each : parts) {
      if (each.list().blocks() > 1) {
        return new Place(each.file(), each.list().start);
      }
    }
    return this;
  }

  private record Place(Slice file, long start) {}

  /** Whether some part of the list has several blocks. */
  public boolean isLong() {
    return blocks > parts.length;
  }

  public int blocks() {
    return blocks;
  }

  /**
   * Moves to the first block that reaches a document, unless it is past that already. Returns the
   * block's last document, or {@link PostingCursor#END} if there is no such block.
   */
  public int advance(int target) {
    if (target > last) {
      if (target - offset > list.lastDocument && part + 1 < parts.length) {
        advancePart(target);
      }
      if (target - offset > list.lastDocument) {
        block = skips.blocks;
        last = END;
      } else if ((last = offset + skips.lastDocument(++block)) < target) {
        block = skips.find(block + 1, target - offset);
        last = offset + skips.lastDocument(block);
      }
    }
    return last;
  }

  /** Moves to the first later part that reaches a document, or else to the last. */
  private void advancePart(int target) {
    do {
      blocksBefore += parts[part++].list().blocks();
    } while (part + 1 < parts.length && parts[part].lastDocument() < target);
    enterPart();
  }

  /** The first document that the current block could hold. */
  public int first() {
    return offset + skips.lastDocument(block - 1) + 1;
  }

  /** The last document of a later block, or of the current part if that ends first. */
  public int lastAhead(int count) {
    return offset + skips.lastDocument(block + count);
  }

  /** The current block's number, from 0. */
  public int block() {
    return blocksBefore + block;
  }

  /** Where in the current part's file the block's positions start. */
  public long positionStart() {
    return list.start + skips.positionStart(block);
  }

  /** The postings in the current block. */
  public int size() {
    return Math.min(SIZE, list.documents - block * SIZE);
  }

  /** A weight that no posting of the list exceeds. */
  public double weightBound(Weighting weighting) {
    return partsBound(weighting, 0, END);
  }

  /** The same for the parts from one on that start before a document. */
  private double partsBound(Weighting weighting, int first, int to) {
    double bound = 0;
    for (int i = first; i < parts.length && parts[i].firstDocument() < to; i++) {
      bound = Math.max(bound, ScoreBound.weight(parts[i].list().scoreBound(), weighting));
    }
    return bound;
  }

  /** The current block's {@link ScoreBound}. */
  long blockBound() {
    return skips.scoreBound(block);
  }

  /** The highest {@code k} of the blocks' stored bounds, ascending, with 0 for any too few. */
  public double[] highestBounds(Weighting weighting, int k) {
    double[] highest = new double[k];
    for (ListPart each : parts) {
      SkipTable table = new SkipTable(each.file(), each.list());
      for (int i = 0; i < table.blocks && table.blocks > 1; i++) {
        keepIfHigh(ScoreBound.weight(table.scoreBound(i), weighting), highest);
      }
    }
    return highest;
  }

  private static void keepIfHigh(double weight, double[] highest) {
    if (weight > highest[0]) {
      int i = 1;
      for (; i < highest.length && highest[i] < weight; i++) {
        highest[i - 1] = highest[i];
      }
      highest[i - 1] = weight;
    }
  }

  /** Advances to a range of documents, and gives a weight that no posting in it exceeds. */
  public double weightBound(Weighting weighting, int from, int to) {
    if (advance(from) == END) {
      return 0;
    }
    double bound = partsBound(weighting, part + 1, to);
    int end = to - 1 - offset;
    if (skips.lastDocument(block + MAX_BOUND_BLOCKS) < Math.min(end, list.lastDocument)) {
      return Math.max(bound, ScoreBound.weight(list.scoreBound(), weighting));
    }
    for (int next = block; next < skips.blocks; next++) {
      bound = Math.max(bound, ScoreBound.weight(skips.scoreBound(next), weighting));
      if (skips.lastDocument(next) >= end) {
        break;
      }
    }
    return bound;
  }

  /**
   * The least count with which a posting of the current block can be heavier than some weight, or 0
   * if none is.
   */
  public int leastCount(Weighting weighting, double weight) {
    double height = weight * weighting.fixed() - weighting.lift();
    return ScoreBound.leastCount(blockBound(), height, weight * weighting.perWord());
  }

  /**
   * Decodes those of the block's postings whose count reaches a minimum, and returns how many. If
   * the index keeps no counts they are all 1.
   */
  public int read(int leastCount, int[] documents, int[] counts, int[] room) {
    openCounts(pack);
    if (leastCount <= 1) {
      decoder.numbers(pack, counts);
      return readDocuments(documents);
    }
    int kept = decoder.numbersReaching(pack, leastCount, counts, room);
    if (kept > SIZE / SEEK_COST) {
      readDocuments(documents);
      for (int i = 0; i < kept; i++) {
        documents[i] = documents[room[i]];
      }
    } else if (kept > 0) {
      int before = openDocuments(pack);
      for (int i = 0; i < kept; i++) {
        documents[i] = before + (int) pack.seek(room[i]);
      }
    }
    return kept;
  }

  /** Decodes the block's documents, and returns how many there are. */
  public int readDocuments(int[] documents) {
    decoder.sums(pack, openDocuments(pack), documents);
    return size();
  }

  /**
   * Advances through a range of documents, and sets bit {@code document - from} of some words for
   * each of them that is in the list.
   *
   * @param room for one block's documents
   */
  public void mark(int from, int to, long[] words, int[] room) {
    for (int next = from; advance(next) != END; next = last + 1) {
      int before = openDocuments(pack);
      if (before >= to - 1) { // the block opens a part that lies past the range
        return;
      }
      decoder.mark(pack, before - from, words, to - from, room);
      if (last >= to - 1) {
        return;
      }
    }
  }

  /** The index of the first of some ascending numbers that reaches a value, or their count. */
  public static int firstReaching(int[] numbers, int count, int value) {
    int found = Arrays.binarySearch(numbers, 0, count, value);
    return found < 0 ? ~found : found;
  }

  /** Opens the block's documents, and returns what must be added to each sum to give one. */
  public int openDocuments(PackReader reader) {
    load();
    reader.open(window.array(), at, size(), (long) last - base, list.format.denseDocuments());
    return base;
  }

  public void openCounts(PackReader reader) {
    load();
    int size = size();
    int countsAt = at + Pack.bytes(size, (long) last - base, list.format.denseDocuments());
    long total = list.occurrences;
    if (list.detail == Detail.DOCS) {
      total = size;
    } else if (skips.blocks > 1) {
      total = size + Bytes.getVarint(window.array(), countsAt);
      countsAt += Bytes.varintBytes(total - size);
      if (total == size && countsAt < loadedTo) {
        reader.openPlain(window.array(), countsAt, (loadedTo - countsAt) / (SIZE / Byte.SIZE));
        return;
      }
    }
    reader.open(window.array(), countsAt, size, total);
  }

  private void load() {
    if (loaded != block) {
      boolean follows = loaded == block - 1;
      long start = follows ? loadedEnd : skips.blockEnd(block - 1);
      base = follows ? loadedLast : first() - 1;
      loadedEnd = skips.blockEnd(block);
      Objects.checkFromToIndex(start, loadedEnd, list.blockBytes);
      loadedLast = last;
      at = window.load(list.blockStart() + start, (int) (loadedEnd - start));
      loadedTo = at + (int) (loadedEnd - start);
      loaded = block;
    }
  }
}
