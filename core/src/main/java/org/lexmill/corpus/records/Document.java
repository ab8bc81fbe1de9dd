package org.lexmill.corpus.records;

import org.jspecify.annotations.Nullable;

/** What is known of a document before its text. Readers fill one instance again and again. */
public final class Document {
  public static final int TARGET = 1;
  public static final int REFERENCE = 2;

  /** Holds the id's UTF-8 bytes, from {@link #idFrom} to {@link #idTo}. */
  public byte[] id = new byte[0];

  public int idFrom;
  public int idTo;

  /**
   * Zero if the id is complete. Otherwise the record had none: the id holds {@code path:}, and this
   * is the record's number, from 1, which follows it.
   */
  public long number;

  /**
   * Whether {@link #number} counts from the start of the piece, because the file began in an
   * earlier one. See {@link PieceTally}.
   */
  public boolean numberInPiece;

  /** The record's other fields, in a fixed order. */
  public FieldBytes fields = FieldBytes.NONE;

  /** The tokens and weights that stand in place of its text, or null if it is a text. */
  public @Nullable SparseVector vector;

  /** Whether its file has it in tagged tokens. */
  public boolean tagged;

  /** The sets that hold the document: {@link #TARGET}, {@link #REFERENCE} or both. */
  public int sets = TARGET;

  /** Whether this is the rest of the document that the piece before left open. */
  public boolean continued;
}
