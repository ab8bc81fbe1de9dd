package org.lexmill.postings.codec;

import static org.lexmill.postings.PostingCursor.END;

import org.lexmill.files.checked.FileWindow;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.spill.Slice;

/**
 * Reads the positions of one posting after another. A block's gaps run on from posting to posting
 * and from pack to pack, so a position is a pack's running sum less that at the posting's start.
 */
public final class PositionReader implements Positions {
  private static final int READ_AHEAD = 1 << 11;

  /** Decoding a whole pack costs about as much as reading this many of its sums one by one. */
  private static final int WORK_OF_DECODING = 32;

  private static final int SEEK_WORK = 3;

  private final FileWindow window;
  private final PackReader pack = new PackReader();
  private final PackDecoder decoder = new PackDecoder();
  private final PackProbe probe = new PackProbe();

  private long nextPack;
  private long gapsInBlock;

  /** The gaps of the block that lie before {@link #nextPack}. */
  private long gapsPassed;

  /** What a sum of the open pack needs added to be a position. */
  private long origin;

  // The open pack: its gaps, the next one's index, and its running sums if it has been decoded.
  private int size;
  private int index;
  private boolean decoded;
  private boolean probed;
  private int[] sums = {};

  // The work that reading single sums would have taken in this pack, and in the one before.
  private int work;
  private int workBefore;

  private int left;
  private int position;

  public PositionReader(Slice file, long end) {
    window = new FileWindow(file, end, READ_AHEAD);
  }

  public void startBlock(long offset, long gaps) {
    nextPack = offset;
    gapsInBlock = gaps;
    gapsPassed = 0;
  }

  /** Stands before a later posting of the block, given its first gap's index and its count. */
  public void startPosting(long firstGap, int count) {
    while (firstGap >= gapsPassed) {
      passPack(firstGap < gapsPassed + Pack.SIZE);
    }
    index = (int) (firstGap & (Pack.SIZE - 1));
    origin = !decoded ? -pack.seek(index - 1) : index == 0 ? 0 : -sums[index - 1];
    work += SEEK_WORK;
    left = count;
    position = 0;
  }

  @Override
  public int next() {
    if (left == 0) {
      return end();
    }
    if (index == size) {
      openNextPack();
    }
    left--;
    position = (int) (origin + (decoded ? sums[index] : pack.next()));
    index++;
    return position;
  }

  @Override
  public int left() {
    return left;
  }

  /** Reads no further than the end of a pack. */
  @Override
  public int read(int[] positions, int at, int most) {
    if (index == size) {
      openNextPack();
    }
    int count = Math.min(Math.min(left, most), size - index);
    work += count;
    if (!decoded && (count >= WORK_OF_DECODING || workBefore >= WORK_OF_DECODING)) {
      decode();
    }
    int shift = (int) origin;
    if (decoded) {
      int[] own = sums;
      for (int i = 0, from = index; i < count; i++) {
        positions[at + i] = shift + own[from + i];
      }
    } else {
      for (int i = 0; i < count; i++) {
        positions[at + i] = shift + (int) pack.next();
      }
    }
    index += count;
    left -= count;
    position = positions[at + count - 1];
    return at + count;
  }

  /** Sums that do not fit an int are left to the pack's reader. */
  private void decode() {
    if (pack.total() <= Integer.MAX_VALUE) {
      sums = sums.length == 0 ? new int[Pack.SIZE] : sums;
      decoder.sums(pack, 0, sums);
      decoded = true;
    }
  }

  @Override
  public int advance(int target) {
    if (target <= position) {
      return position;
    }
    if (!reachPack(target)) {
      return end();
    }
    int before = index;
    long wanted = target - origin;
    if (decoded) {
      while (sums[index] < wanted) {
        index++;
      }
      position = (int) (origin + sums[index++]);
    } else {
      position = (int) (origin + pack.advance(wanted));
      index = pack.index() + 1;
    }
    left -= index - before;
    return left < 0 ? end() : position;
  }

  /** Opens the pack that would have a position, or returns false if the posting ends before it. */
  private boolean reachPack(long target) {
    while (target - origin > pack.total()) {
      if (left <= size - index) {
        return false;
      }
      left -= size - index;
      openNextPack();
    }
    return left > 0;
  }

  /** Tests the starts against each pack where it lies, without decoding it. */
  @Override
  public int sift(int[] starts, int count, int offset) {
    int kept = 0;
    for (int from = 0, to; from < count && reachPack((long) starts[from] + offset); from = to) {
      // What makes a start into a sum of the pack, and the posting's last sum there.
      long shift = offset - origin;
      boolean ends = left <= size - index;
      long last = ends ? sumAt(index + left - 1) : pack.total();
      to = from;
      while (to < count && starts[to] + shift < last) {
        to++;
      }
      kept = keepStored(starts, from, to, shift, kept);
      if (to < count && starts[to] + shift == last) {
        starts[kept++] = starts[to++];
      }
      if (ends) {
        break;
      }
    }
    return kept;
  }

  private long sumAt(int wanted) {
    return decoded ? sums[wanted] : pack.seek(wanted);
  }

  /** Appends to those kept so far the starts whose sums, all below the pack's total, it has. */
  private int keepStored(int[] starts, int from, int to, long shift, int before) {
    int kept = before;
    if (pack.low == 0) {
      for (int i = from; i < to; i++) {
        int bit = (int) (starts[i] + shift - 1);
        starts[kept] = starts[i];
        kept += pack.in[pack.at + (bit >>> 3)] >>> (bit & 7) & 1;
      }
      return kept;
    }
    if (!probed && from < to) {
      probe.open(pack);
      probed = true;
    }
    for (int i = from; i < to; i++) {
      int start = starts[i];
      starts[kept] = start;
      kept += ~probe.indexOf(start + shift) >>> 31;
    }
    return kept;
  }

  /** As {@link #readPack}, but gives the running sums of the gaps, with a base added. */
  int readSums(int base, int[] into) {
    passPack(true);
    decoder.sums(pack, base, into);
    return size;
  }

  /** Decodes the gaps of the block's next pack, in place of any posting's, and returns how many. */
  int readPack(int[] gaps) {
    passPack(true);
    int count = pack.left();
    decoder.numbers(pack, gaps);
    return count;
  }

  /** False if a pack ends at this position and is not as it was packed. */
  public boolean isSound() {
    return pack.left() > 0 || pack.isSound();
  }

  private int end() {
    left = 0;
    position = END;
    return END;
  }

  private void openNextPack() {
    origin += pack.total();
    passPack(true);
  }

  private void passPack(boolean open) {
    int count = (int) Math.min(Pack.SIZE, gapsInBlock - gapsPassed);
    int at = window.load(nextPack, Pack.MAX_BYTES);
    long excess = Bytes.getVarint(window.array(), at);
    int headerBytes = Bytes.varintBytes(excess);
    if (open) {
      pack.open(window.array(), at + headerBytes, count, count + excess);
      size = count;
      index = 0;
      decoded = false;
      probed = false;
      workBefore = work;
      work = 0;
    }
    nextPack += headerBytes + Pack.bytes(count, count + excess);
    gapsPassed += Pack.SIZE;
  }
}
