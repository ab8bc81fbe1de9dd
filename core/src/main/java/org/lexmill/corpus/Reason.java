package org.lexmill.corpus;

import java.util.regex.Pattern;
import org.lexmill.io.Keyed;
import org.lexmill.io.Setting;

/**
 * Why something was left out, or was not taken as it stood. Each reason has a fixed key for
 * programs, and a wording for people. The wording completes a count, and gives both forms of the
 * words that depend on it.
 */
public enum Reason implements Keyed {
  // Files and folders
  HIDDEN_FILES("hidden_files", "hidden {file or folder|files and folders} left out"),
  EXCLUDED_FILES(
      "excluded_files", "{file or folder|files and folders} left out by " + Setting.EXCLUDE),
  NOT_INCLUDED_FILES("not_included_files", "{file|files} left out by " + Setting.INCLUDE),
  BINARY_FILES("binary_files", "binary {file|files} left out"),
  LEXMILL_FILES("lexmill_files", "{file|files} of lexmill's own indexes and saved lists left out"),
  LEXMILL_REPORTS("lexmill_reports", "{report|reports} of lexmill's own left out"),
  JOB_OUTPUTS("job_outputs", "{output|outputs} of this job left out"),
  BOOKKEEPING_FILES(
      "bookkeeping_files",
      "{marker or work folder|markers and work folders} of Spark or Hive left out"),
  REPEATED_FILES("repeated_files", "{repeat|repeats} of a file that is already read left out"),
  REPEATED_FOLDERS("repeated_folders", "{folder|folders} reached again through a link left out"),
  SPECIAL_FILES("special_files", "broken {link, pipe or device|links, pipes and devices} left out"),
  SPECIAL_ARCHIVE_MEMBERS(
      "special_archive_members",
      "{link or device in an archive|links and devices in archives} left out"),
  FILES_READ_AS_RECORDS(
      "files_read_as_records",
      "{file|files} read as records for {its|their} content ("
          + Setting.FORMAT.to("text")
          + " reads {it|them} whole)"),
  FILES_READ_WHOLE(
      "files_read_whole",
      "{file|files} read whole in spite of "
          + Setting.TEXT_FIELD
          + " ("
          + Setting.FORMAT
          + " names a kind of records)"),
  NUMBERED_FILES_READ_WHOLE(
      "numbered_files_read_whole",
      "{file|files} of numbered lines read whole ("
          + Setting.FORMAT.to("tsv")
          + " makes each a document)"),
  FILES_NOT_READ_AS_XML(
      "files_not_read_as_xml",
      "{file|files} not read as XML in spite of "
          + Setting.RECORD
          + " ("
          + Setting.FORMAT.to("xml")
          + " reads all so)"),
  CORPUS_COMPANIONS(
      "corpus_companions", "{file|files} about the tagged corpus, such as its README, left out"),
  DOCUMENTS_WITH_UNUSED_TAGS(
      "documents_with_unused_tags",
      "tagged {document|documents} read as plain text, without {its|their} tags ("
          + Setting.FORMAT
          + " or "
          + Setting.LAYER
          + " keeps them)"),
  XML_FILES_WITHOUT_RECORDS(
      "xml_files_without_records", "XML {file|files} without any record left out"),

  // Office files
  LOCK_FILES("lock_files", "lock {file|files} of Word or Excel left out"),
  UNREAD_OFFICE_FILES(
      "unread_office_files",
      "office {file|files} left out that must first be saved as DOCX, XLSX or PDF"),
  SCANNED_FILES("scanned_files", "scanned {file|files} without text left out"),
  ENCRYPTED_FILES("encrypted_files", "encrypted {file|files} left out"),
  DAMAGED_FILES("damaged_files", "damaged {file|files} left out"),
  OVERSIZED_FILES(
      "oversized_files", "{file that unpacks|files that unpack} past the limit left out"),
  PDFS_WITH_PICTURE_PAGES(
      "pdfs_with_picture_pages",
      "{PDF has|PDFs have} pages that are scanned or only pictures, whose words are not counted"),
  PDFS_WITH_UNKNOWN_CHARACTERS(
      "pdfs_with_unknown_characters",
      "{PDF has|PDFs have} some characters that {its|their} fonts do not identify"),

  // Metadata
  METADATA_FILES("metadata_files", "{file|files} read as metadata and not as documents"),
  METADATA_KEYS_INFERRED(
      "metadata_keys_inferred",
      "{column|columns} taken for the metadata's key by {its|their} values ("
          + Setting.METADATA_KEY
          + " names another)"),
  METADATA_KEYS_REPEATED(
      "metadata_keys_repeated",
      "{key|keys} in several rows of the metadata (the values of all are kept)"),
  METADATA_ROWS_WITHOUT_DOCUMENT(
      "metadata_rows_without_document", "metadata {row matches|rows match} no document"),
  DOCUMENTS_WITHOUT_METADATA(
      "documents_without_metadata", "{document has|documents have} no row in the metadata"),
  DOCUMENTS_WITHOUT_PATH_FIELDS(
      "documents_without_path_fields",
      "{document|documents} whose path does not fit " + Setting.PATH_FIELDS),

  // Records
  MALFORMED_RECORDS("malformed_records", "malformed {record|records} left out"),
  UNDECODABLE_DOCUMENTS(
      "undecodable_documents", "{document|documents} with undecodable bytes left out"),
  DOCUMENTS_WITH_REPLACED_BYTES(
      "documents_with_replaced_bytes", "{document|documents} with undecodable bytes replaced"),
  TITLE_ROWS("title_rows", "title {row|rows} left out"),
  UNREAD_VALUES(
      "unread_values",
      "{value|values} that may be text not counted, in fields that "
          + Setting.TEXT_FIELD
          + " does not name"),
  LONG_FIELD_VALUES("long_field_values", "{value|values} too long to keep as a field"),
  RECORDS_LACKING_TEXT(
      "records_lacking_text", "{record that lacks|records that lack} one of the text fields"),
  RECORDS_WITH_INFERRED_ID(
      "records_with_inferred_id",
      "{record takes its|records take their} id from a field that "
          + Setting.ID_FIELD
          + " does not name"),
  RECORDS_WITH_UNUSED_ID(
      "records_with_unused_id",
      "{record is|records are} numbered, though a field may be an id ("
          + Setting.ID_FIELD
          + " names it)"),
  DOCUMENTS_LACKING_BY_FIELD(
      "documents_lacking_by_field",
      "{document|documents} without the " + Setting.BY + " field put in the reference set"),
  REPEATED_IDS("repeated_ids", "{id|ids} used by more than one document (all are indexed)"),
  VECTORS_WITH_VANISHED_WEIGHTS(
      "vectors_with_vanished_weights",
      "{vector|vectors} with a weight that rounds to 0 and is left out (a larger "
          + Setting.SCALE
          + " keeps it)"),
  TREC_RECORDS_READ_WHOLE(
      "trec_records_read_whole",
      "{record|records} with none of Anserini's text elements, such as <TEXT>, read whole"),
  TEXT_OUTSIDE_TREC_RECORDS(
      "text_outside_trec_records", "{stretch|stretches} of text outside <DOC> records left out"),

  // Web pages
  WARC_OTHER_RECORDS(
      "warc_other_records", "WARC {record that is not a page|records that are not pages} left out"),
  WARC_NON_TEXT_PAGES(
      "warc_non_text_pages", "WARC {page that is|pages that are} not HTML or text left out"),
  WARC_REDIRECTS_AND_ERRORS(
      "warc_redirects_and_errors",
      "WARC {redirect or error page|redirects and error pages} left out"),
  WARC_LONG_HEADERS(
      "warc_long_headers", "WARC {response|responses} with over 128 KB of headers left out"),
  WARC_UNKNOWN_CODINGS("warc_unknown_codings", "WARC {page|pages} in an unknown coding left out"),
  WARC_TRUNCATED_PAGES(
      "warc_truncated_pages", "WARC {page that is|pages that are} cut short, read up to the cut"),
  WARC_DAMAGED_PAGES(
      "warc_damaged_pages", "WARC {page|pages} with a damaged body, read as far as possible"),
  WARC_EMPTY_PAGES("warc_empty_pages", "WARC {page|pages} with an empty body"),
  BYTES_BETWEEN_WARC_RECORDS(
      "bytes_between_warc_records", "{stretch|stretches} of bytes between WARC records left out"),
  PAGES_WITH_REPLACED_BYTES(
      "pages_with_replaced_bytes", "web {page|pages} with undecodable bytes replaced"),

  // Pairs and imports
  SKIPPED_PAIR_FILES(
      "skipped_pair_files",
      "hidden {file, special file or inner folder|files, special files and inner folders} left out"),
  HEADER_LINES("header_lines", "header {line|lines} left out"),
  BAD_LINES("bad_lines", "bad {line|lines} left out"),
  TERMS_WITHOUT_POSTINGS("terms_without_postings", "{term|terms} without postings left out"),
  ZERO_COUNT_POSTINGS("zero_count_postings", "{posting|postings} with a count of 0 left out, of"),
  LISTS_WITH_WRONG_DF(
      "lists_with_wrong_df",
      "{list|lists} whose df is not {its|their} length (the length is used)"),

  // Topics
  TOPICS_WITH_UNUSED_OPERATORS(
      "topics_with_unused_operators",
      "{topic|topics} read as plain words, without {its|their} operators ("
          + Setting.OPERATORS
          + " reads {it|them} as {a query|queries})"),
  TOPICS_WITHOUT_HITS(
      "topics_without_hits",
      "{topic that matches|topics that match} nothing, and so {is|are} not in the run"),
  UNJUDGED_TOPICS("unjudged_topics", "{topic|topics} without judgements left out"),
  UNANSWERED_TOPICS_COUNTED(
      "unanswered_topics_counted", "judged {topic|topics} that the run lacks counted as 0"),
  UNANSWERED_TOPICS_LEFT_OUT(
      "unanswered_topics_left_out",
      "judged {topic|topics} that the run lacks left out ("
          + Setting.COMPLETE
          + " counts {it|them} as 0)");

  private static final Pattern FORMS = Pattern.compile("\\{([^|]*)\\|([^}]*)}");

  private final String key;
  private final String wording;

  Reason(String key, String wording) {
    this.key = key;
    this.wording = wording;
  }

  @Override
  public String key() {
    return key;
  }

  /** The words that follow a count, such as {@code binary files left out}. */
  public String wording(long count) {
    return FORMS.matcher(wording).replaceAll(count == 1 ? "$1" : "$2");
  }
}
