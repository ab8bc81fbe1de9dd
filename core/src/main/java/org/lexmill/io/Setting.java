package org.lexmill.io;

import java.util.function.Function;

/**
 * A setting or call that a message or a summary advises, written there as a Java caller knows it. A
 * program that offers it under another name, as the commands do, can {@link #reword} the text.
 */
public enum Setting {
  FORMAT("InputOptions.withFormat"),
  ID_FIELD("InputOptions.withIdField"),
  TEXT_FIELD("InputOptions.withTextFields"),
  RECORDS("InputOptions.withRecords"),
  RECORD("InputOptions.withRecordTag"),
  SHEET("InputOptions.withSheet"),
  // These two come first, so that they are reworded before the name that they start with.
  METADATA_KEY("InputOptions.withMetadataKey"),
  METADATA_JOIN("InputOptions.withMetadataJoin"),
  METADATA("InputOptions.withMetadata"),
  PATH_FIELDS("InputOptions.withPathFields"),
  FILE_ID("InputOptions.withFileId"),
  INCLUDE("InputOptions.withInclude"),
  EXCLUDE("InputOptions.withExclude"),
  ENCODING("InputOptions.withEncoding"),
  ON_ERROR("InputOptions.withOnError"),
  SCALE("InputOptions.withScale"),
  WORDS("WordRules.withBoundaries"),
  LAYER("WordRules.withLayer"),
  KEEP_CASE("WordRules.withKeepCase"),
  LANGUAGE("WordRules.withLanguage"),
  STOP("WordRules.withStopWords"),
  STEM("WordRules.withStemmer"),
  THREADS("Resources.withThreads"),
  MEMORY("Resources.withMemory"),
  TEMP("Resources.withTemp"),
  NODES("Cluster.inProcess"),
  WINDOW("ExchangeOptions.withWindow"),
  BLOCK_SIZE("ExchangeOptions.withBlockBytes"),
  BY("Lexmill.compareBy"),
  TOP("Lexmill.withTop"),
  MEASURE("CompareOptions.withMeasure"),
  UNIT("CompareOptions.withUnit"),
  NGRAMS("Lexmill.withNgrams"),
  MIN_OCCURRENCES("CompareOptions.withMinOccurrences"),
  MIN_DOCUMENTS("CompareOptions.withMinDocuments"),
  SMOOTHING("CompareOptions.withSmoothing"),
  SLICE("CompareOptions.withSlice"),
  OVERLAP_NGRAMS("OverlapOptions.withNgrams"),
  MIN_COLLOCATIONS("CollocateOptions.withMinOccurrences"),
  POSTINGS("IndexOptions.withDetail"),
  NO_TEXT("IndexOptions.withText(false)"),
  PARTITIONS("IndexOptions.withPartitions"),
  OVERWRITE("IndexOptions.withOverwrite"),
  WIDTH("Concordance.withWidth"),
  EXPAND_DOCUMENTS("Expansion.documents"),
  EXPAND_WORDS("Expansion.words"),
  QUERY_SHARE("Expansion.queryShare"),
  MU("QueryLikelihood.withMu"),
  TAG("RunOptions.withTag"),
  OPERATORS("RunOptions.withOperators"),
  TOPIC_FIELD("Topics.read(fields)"),
  COMPLETE("EvalOptions.withComplete"),
  RELEVANCE_LEVEL("EvalOptions.withLevel"),
  INDEX("Lexmill.index"),
  SAVE_WORDS("Lexmill.saveWords"),
  COMPARE_INDEX("IndexComparer"),
  HITS("RunOptions.withHits");

  private final String call;

  Setting(String call) {
    this.call = call;
  }

  /** The setting with a value, such as {@code InputOptions.withFormat(csv)}. */
  public String to(Object value) {
    return call + "(" + value + ")";
  }

  /** The setting's name in messages, such as {@code InputOptions.withFormat}. */
  @Override
  public String toString() {
    return call;
  }

  /** Gives the settings in a text other names. A value then follows its setting after a space. */
  public static String reword(String text, Function<Setting, String> names) {
    StringBuilder reworded = new StringBuilder(text);
    for (Setting setting : values()) {
      for (int at = 0; (at = reworded.indexOf(setting.call, at)) >= 0; ) {
        int end = at + setting.call.length();
        int close = reworded.indexOf("(", end) == end ? reworded.indexOf(")", end) : -1;
        String name =
            names.apply(setting) + (close < 0 ? "" : " " + reworded.substring(end + 1, close));
        reworded.replace(at, close < 0 ? end : close + 1, name);
        at += name.length();
      }
    }
    return reworded.toString();
  }
}
