package org.lexmill.index.terms;

import java.util.Arrays;
import org.lexmill.files.checked.FrontCoder;
import org.lexmill.io.bytes.ByteReader;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.sort.KeyCursor;
import org.lexmill.io.spill.Slice;
import org.lexmill.postings.PostingCursor;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.codec.ListFormat;
import org.lexmill.postings.codec.ListInfo;
import org.lexmill.postings.codec.ListPart;

/** Steps through one partition's terms. Not thread-safe. */
public final class DictionaryCursor extends KeyCursor {
  /** The bytes in which a block must lie to be passed over. Few are longer. */
  private static final int LOOK_AHEAD = 1 << 11;

  /** More than an entry takes whose key has at most 142 new bytes. */
  private static final int LONGEST_ENTRY = 1 << 8;

  private final Slice file;
  private final ByteReader in;
  private final FrontCoder coder = new FrontCoder();
  private final ListInfo list;
  private int leftInBlock;

  // The last bytes, up to eight, of the terms that are wanted.
  private long suffix;
  private int suffixBytes;

  /** Whether the current term has been read but not yet stepped to. */
  private boolean waiting;

  DictionaryCursor(Slice file, ByteReader in, ListFormat format) {
    this.file = file;
    this.in = in;
    list = new ListInfo(format);
  }

  void skipBelow(byte[] padded, int length) {
    while (next()) {
      if (Bytes.compare(array(), from(), to(), padded, 0, length) >= 0) {
        waiting = true;
        return;
      }
    }
  }

  @Override
  public boolean next() {
    if (waiting) {
      waiting = false;
      return true;
    }
    for (boolean passing = leftInBlock == 0 && suffixBytes > 0; passing; ) {
      passing = in.remaining() > LOOK_AHEAD && passBlock();
    }
    if (!in.hasMore()) {
      return false;
    }
    long listStart = leftInBlock == 0 ? in.readVarint() : list.end();
    leftInBlock = (leftInBlock == 0 ? PartitionInfo.BLOCK_TERMS : leftInBlock) - 1;
    coder.read(in);
    list.read(in, listStart);
    setKey(coder.key().array(), 0, coder.key().size());
    return true;
  }

  /** Lets it pass over blocks in which no term ends with some bytes. */
  void wantOnly(byte[] ending) {
    suffixBytes = Math.min(ending.length, Long.BYTES);
    byte[] padded = Arrays.copyOf(ending, ending.length + Bytes.PADDING);
    suffix = Bytes.getLong(padded, ending.length - suffixBytes, suffixBytes);
  }

  /** Passes the next block if none of its terms has the suffix, without decoding their counts. */
  private boolean passBlock() {
    int start = in.peek(LOOK_AHEAD);
    byte[] bytes = in.array();
    int at = start + Bytes.varintBytes(Bytes.getVarint(bytes, start));
    for (int left = PartitionInfo.BLOCK_TERMS; left > 0; left--) {
      if (at - start > LOOK_AHEAD - LONGEST_ENTRY) {
        return false;
      }
      at = coder.read(bytes, at);
      if (at < 0 || coder.endsWith(suffix, suffixBytes)) {
        return false;
      }
      at = list.skip(bytes, at);
    }
    in.skip(at - start);
    return true;
  }

  /** The bytes of the dictionary after the current term. */
  long remaining() {
    return in.remaining();
  }

  /** The current term's counts. They change as the cursor moves. */
  public ListInfo list() {
    return list;
  }

  /** A new cursor over the current term's postings, which outlives this one's moves. */
  public PostingCursor postings() {
    return blocks().postings();
  }

  /** A new cursor over the blocks of the current term's list, which outlives this one's moves. */
  public BlockCursor blocks() {
    return new BlockCursor(part(0));
  }

  /** The current term's list, as a part of a longer one. */
  public ListPart part(int firstDocument) {
    return part(firstDocument, 0, 0);
  }

  /** The same, with so many deleted documents and occurrences. */
  ListPart part(int firstDocument, int deleted, long deletedOccurrences) {
    return new ListPart(file, list, firstDocument, deleted, deletedOccurrences);
  }
}
