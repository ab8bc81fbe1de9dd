package org.lexmill.index.documents;

import static org.lexmill.index.documents.BlockTable.ENTRY_BYTES;
import static org.lexmill.index.documents.BlockTable.OFFSET_BYTES;
import static org.lexmill.index.documents.BlockTable.SIZE_BYTES;

import org.lexmill.files.Destination;
import org.lexmill.files.checked.CheckedOutput;
import org.lexmill.files.checked.FileInfo;
import org.lexmill.files.checked.FrontCoder;
import org.lexmill.io.bytes.BitPacking;
import org.lexmill.io.bytes.ByteReader;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.bytes.Section;
import org.lexmill.io.spill.Scratch;

/**
 * Writes a document file in one pass: the compressed blocks of text and of fields, the records, a
 * table of where each group of records starts, the lengths, the two {@link BlockTable}s and the
 * {@link IdTable}.
 *
 * <p>A record is a front-coded id and, if text is stored, the sizes of the document's text and
 * fields. A group then opens with where its first document starts in those two streams. Without
 * text, a file that has fields ends with a table of where each document's start.
 */
public final class DocumentWriter implements AutoCloseable {
  private final boolean stored;
  private final CheckedOutput file;
  private final ByteWriter out = new ByteWriter();
  private final Section records;
  private final Section groups;
  private final Section lengths;
  private final IdTable idTable;

  /** Without text, the sizes of the documents' fields, from the first document that has any. */
  private final Section fieldSizes;

  private int beforeFields;
  private long firstFieldStart;
  private final Stream text;
  private final Stream fields;
  private final FrontCoder ids = new FrontCoder();
  private int documents;
  private int longest;
  private int empty;

  /** One of the two compressed streams. */
  private final class Stream {
    private final Section table;
    private long blockStart;
    private long documentStart;
    private long skipped;

    Stream(Scratch scratch) {
      table = new Section(scratch);
    }

    void skip(long bytes) {
      skipped = bytes;
      documentStart += bytes % Compressor.BLOCK_BYTES;
    }

    void addBlocks(ByteReader in, long bytes) {
      for (long passed = 0; passed < skipped + bytes; passed += Compressor.BLOCK_BYTES) {
        int size = in.readInt();
        int frameBytes = in.readInt();
        if (passed + Compressor.BLOCK_BYTES <= skipped) {
          in.skip(frameBytes);
          continue;
        }
        ByteWriter entry = table.out();
        entry.writeFixed(blockStart, OFFSET_BYTES);
        entry.writeFixed(out.position(), OFFSET_BYTES);
        entry.writeFixed(size, SIZE_BYTES);
        entry.writeFixed(frameBytes, SIZE_BYTES);
        blockStart += size;
        in.copy(frameBytes, out, file);
      }
      skipped = 0;
    }

    BlockTable writeTable() {
      BlockTable written = new BlockTable(out.position(), table.length() / ENTRY_BYTES);
      table.moveTo(out, file);
      return written;
    }
  }

  public DocumentWriter(Destination destination, int number, boolean stored, Scratch scratch) {
    this.stored = stored;
    file = new CheckedOutput(destination, FileInfo.stem("documents", number));
    records = new Section(scratch);
    groups = new Section(scratch);
    lengths = new Section(scratch);
    idTable = new IdTable(scratch);
    fieldSizes = new Section(scratch);
    text = new Stream(scratch);
    fields = new Stream(scratch);
  }

  /** Adds to a document's fields its text's named parts: each one's offset, then its name. */
  public static void writeParts(ByteWriter parts, ByteWriter out) {
    out.writeString("");
    out.writeSized(parts.array(), 0, parts.size());
  }

  /**
   * Says that the first document starts so far into the first blocks of text and of fields. Blocks
   * are not compressed again, so the one that it starts in is kept whole.
   */
  public void skip(long textBytes, long fieldBytes) {
    text.skip(textBytes);
    fields.skip(fieldBytes);
  }

  /** Appends, of what a {@link Compressor} gave out, the blocks with the text's next bytes. */
  public void addText(ByteReader blocks, long bytes) {
    text.addBlocks(blocks, bytes);
  }

  /** The same for the fields. */
  public void addFields(ByteReader blocks, long bytes) {
    fields.addBlocks(blocks, bytes);
  }

  /**
   * Adds the next document, which has {@code length} words and the next bytes of both streams.
   *
   * @return a hash of the id
   */
  public long add(ByteWriter id, int length, long textBytes, long fieldBytes) {
    if (!stored) {
      addFieldSize(fieldBytes);
    }
    if (documents++ % DocumentFileInfo.GROUP_DOCUMENTS == 0) {
      groups.out().writeFixed(records.length(), DocumentFileInfo.GROUP_ENTRY_BYTES);
      writeIfStored(text.documentStart, fields.documentStart);
      ids.restart();
    }
    ids.write(id.array(), 0, id.size(), records.out());
    writeIfStored(textBytes, fieldBytes);
    text.documentStart += textBytes;
    fields.documentStart += fieldBytes;
    lengths.out().writeVarint(length);
    longest = Math.max(longest, length);
    empty += length == 0 ? 1 : 0;
    long hash = IdTable.hash(id);
    idTable.add(hash);
    return hash;
  }

  private void addFieldSize(long bytes) {
    if (beforeFields == documents) {
      firstFieldStart = fields.documentStart;
      if (bytes == 0) {
        beforeFields++;
        return;
      }
    }
    fieldSizes.out().writeVarint(bytes);
  }

  /** Writes each document's offset in the stream of fields, and then the last one's end. */
  private void writeFieldOffsets() {
    int width = BitPacking.bytesFor(Bytes.bitsOf(fields.documentStart));
    ByteReader sizes = fieldSizes.reader();
    long offset = firstFieldStart;
    for (int document = 0; document <= documents; document++) {
      offset += document > beforeFields ? sizes.readVarint() : 0;
      out.writeFixed(offset, width);
      out.drainIfFull(file);
    }
    fieldSizes.clear();
  }

  private void writeIfStored(long ofText, long ofFields) {
    if (stored) {
      records.out().writeVarint(ofText);
      records.out().writeVarint(ofFields);
    }
  }

  public DocumentFileInfo finish() {
    long recordStart = out.position();
    records.moveTo(out, file);
    long groupTableStart = out.position();
    groups.moveTo(out, file);
    long lengthStart = out.position();
    int lengthWidth = BitPacking.bytesFor(Bytes.bitsOf(longest));
    for (ByteReader in = lengths.reader(); in.hasMore(); ) {
      out.writeFixed(in.readVarint(), lengthWidth);
      out.drainIfFull(file);
    }
    lengths.clear();
    BlockTable textTable = text.writeTable();
    BlockTable fieldTable = fields.writeTable();
    idTable.moveTo(out, file);
    if (beforeFields < documents && !stored) {
      writeFieldOffsets();
    }
    return new DocumentFileInfo(
        file.finish(out),
        documents,
        empty,
        recordStart,
        groupTableStart,
        lengthStart,
        lengthWidth,
        textTable,
        fieldTable);
  }

  @Override
  public void close() {
    file.close();
  }
}
