package org.lexmill.build.job;

import org.lexmill.corpus.records.Document;
import org.lexmill.exchange.Node;
import org.lexmill.index.documents.Compressor;
import org.lexmill.index.documents.DocumentWriter;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Section;
import org.lexmill.scan.job.DocumentKeeper;

/**
 * Holds each piece's ids, lengths and compressed text as a parcel, until the document files can be
 * cut. Blocks of text end where pieces do, so they are the same whoever reads which piece.
 *
 * <p>A record is its flags, its id, a number if the id needs one, and the document's bytes of text
 * and of fields in this piece. Its words there are in a section of their own.
 */
final class PieceKeeper implements DocumentKeeper {
  /** The kind of the parcels, whose labels are their pieces'. */
  static final int PIECE = 1;

  static final int RECORDS = 0;
  static final int TEXT = 1;
  static final int FIELDS = 2;
  static final int LENGTHS = 3;
  static final int SECTIONS = 4;

  static final int CONTINUED = 1;
  static final int NUMBERED = 2;
  static final int NUMBERED_IN_PIECE = 4;

  private final Node node;
  private final boolean storesText;
  private final Compressor text;
  private final Compressor fields;
  private final ByteWriter documentFields = new ByteWriter();
  private final ByteWriter parts = new ByteWriter();
  private Section records;
  private Section lengths;
  private long textBytes;

  PieceKeeper(Node node, boolean storesText) {
    this.node = node;
    this.storesText = storesText;
    text = new Compressor(node.scratch());
    fields = new Compressor(node.scratch());
    lengths = new Section(node.scratch());
    records = new Section(node.scratch());
  }

  @Override
  public void begin(Document document) {
    ByteWriter out = records.out();
    textBytes = 0;
    documentFields.resize(0);
    if (document.continued) {
      out.writeByte(CONTINUED);
      return;
    }
    boolean numbered = document.number > 0;
    out.writeByte(numbered ? NUMBERED | (document.numberInPiece ? NUMBERED_IN_PIECE : 0) : 0);
    out.writeSized(document.id, document.idFrom, document.idTo);
    if (numbered) {
      out.writeVarint(document.number);
    }
    if (!document.fields.isEmpty()) {
      document.fields.writeTo(documentFields);
    }
  }

  @Override
  public void part(String name) {
    if (storesText) {
      parts.writeVarint(textBytes);
      parts.writeString(name);
    }
  }

  @Override
  public void text(byte[] bytes, int from, int to) {
    if (storesText) {
      text.add(bytes, from, to);
      textBytes += to - from;
    }
  }

  @Override
  public void length(long words) {
    lengths.out().writeVarint(words);
  }

  @Override
  public void end() {
    if (parts.size() > 0) {
      DocumentWriter.writeParts(parts, documentFields);
      parts.resize(0);
    }
    if (documentFields.size() > 0) {
      fields.add(documentFields.array(), 0, documentFields.size());
    }
    ByteWriter out = records.out();
    out.writeVarint(textBytes);
    out.writeVarint(documentFields.size());
  }

  @Override
  public void endPiece(long label) {
    node.hold(PIECE, label, records.finish(), text.take(), fields.take(), lengths.finish());
    lengths = new Section(node.scratch());
    records = new Section(node.scratch());
  }

  @Override
  public void close() {
    text.close();
    fields.close();
  }
}
