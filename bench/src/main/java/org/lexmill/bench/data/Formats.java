package org.lexmill.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.lexmill.bench.data.Dataset.Recipe;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.WarcConversion;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcWriter;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;
import tools.jackson.jr.ob.JSON;

/** One sample of news in each format, compression and script, and real pages as HTML and WARC. */
public final class Formats {
  private static final Sample SAMPLE = new Sample(100_000);
  private static final Sample SMALL = new Sample(50_000);
  private static final Sample SHORT = new Sample(760_000, 50);
  private static final int FILES_IN_FOLDER = 1000;

  /** For xz, whose usual level takes minutes to write. */
  private static final int QUICK_LEVEL = 1;

  private static final DebianFile PAGES =
      new DebianFile("/usr/share/doc/openjdk-17-doc/api", "openjdk-17-doc");

  public static final Dataset TSV = new Dataset("tsv", "sample.tsv", SAMPLE::write);
  public static final Dataset SMALL_TSV = new Dataset("small", "small.tsv", SMALL::write);
  public static final Dataset LINES = records("lines", "", (id, text) -> text + "\n");
  public static final Dataset CSV =
      records("csv", "id,text\r\n", (id, text) -> id + ",\"" + sentenceALine(text) + "\"\r\n");
  public static final Dataset JSONL = records("jsonl", "", Formats::json);
  public static final Dataset FIELDS =
      new Dataset("fields", "sample-fields.jsonl", each(SAMPLE, "", Formats::withFields));
  public static final Dataset SHORT_TSV = new Dataset("short", "short.tsv", SHORT::write);
  public static final Dataset SHORT_JSONL =
      new Dataset("short-jsonl", "short.jsonl", each(SHORT, "", Formats::json));
  public static final Dataset SHORT_FIELDS =
      new Dataset("short-fields", "short-fields.jsonl", each(SHORT, "", Formats::withFields));
  public static final Dataset TREC = records("trec", "", Formats::trec);
  public static final Dataset XML =
      records(
          "xml", "", (id, text) -> "<item id='%s'><text>%s</text></item>\n".formatted(id, text));
  public static final Dataset WET = new Dataset("wet", "sample.wet", Formats::writeWet);

  public static final Dataset FOLDER = new Dataset("folder", "sample/", Formats::writeTar);
  public static final Dataset TAR = new Dataset("tar", "sample.tar", Formats::writeTar);
  public static final Dataset ZIP = new Dataset("zip", "sample.zip", Formats::writeZip);
  public static final Dataset ZIPPED_TSV = compressed("zipped-tsv", TSV, "zip", Formats::oneMember);
  public static final Dataset GZIP = compressed("gzip", TSV, "gz", GZIPOutputStream::new);
  public static final Dataset ZSTD = compressed("zstd", TSV, "zst", ZstdOutputStream::new);
  public static final Dataset GZIP_MEMBERS =
      compressed("gzip-members", TSV, "bgz", inParts(64 << 10, GZIPOutputStream::new));
  public static final Dataset ZSTD_FRAMES =
      compressed("zstd-frames", TSV, "zstd", inParts(8 << 20, ZstdOutputStream::new));
  public static final Dataset BZIP2 =
      compressed("bzip2", SMALL_TSV, "bz2", BZip2CompressorOutputStream::new);
  public static final Dataset XZ =
      compressed(
          "xz", SMALL_TSV, "xz", out -> new XZOutputStream(out, new LZMA2Options(QUICK_LEVEL)));

  public static final Dataset HTML = new Dataset("html", "pages/", Formats::writePages);
  public static final Dataset WARC = new Dataset("warc", "pages.warc", Formats::writeWarc);

  /** Fewer documents than the English sample, for about as many bytes. */
  public static final Dataset RUSSIAN =
      new Dataset(
          "russian",
          "russian.tsv",
          each(new Sample(42_000), "", (id, text) -> id + "\t" + Scripts.russian(text) + "\n"));

  public static final Dataset CHINESE =
      new Dataset(
          "chinese",
          "chinese.tsv",
          each(SAMPLE, "", (id, text) -> id + "\t" + Scripts.chinese(text) + "\n"));

  /** A table of metadata for {@link Dataset#POSTS}, in another order than theirs. */
  public static final Dataset LABELS = new Dataset("labels", "labels.csv", Formats::writeLabels);

  private Formats() {}

  private static Dataset records(String suffix, String header, BinaryOperator<String> record) {
    return new Dataset(suffix, "sample." + suffix, each(SAMPLE, header, record));
  }

  private static Recipe each(Sample sample, String header, BinaryOperator<String> record) {
    return out -> {
      out.write(header.getBytes(UTF_8));
      sample.forEach((id, text) -> out.write(record.apply(id, text).getBytes(UTF_8)));
    };
  }

  private static Dataset compressed(
      String name, Dataset plain, String suffix, IOFunction<OutputStream, OutputStream> codec) {
    return new Dataset(
        name,
        plain.fileName() + "." + suffix,
        out -> {
          try (OutputStream packed = codec.apply(out)) {
            plain.recipe().write(packed);
          }
        });
  }

  private static OutputStream oneMember(OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.putNextEntry(new ZipEntry(TSV.fileName()));
    return zip;
  }

  /** Compresses every so many bytes by themselves, as bgzip and pzstd do. */
  private static IOFunction<OutputStream, OutputStream> inParts(
      int partBytes, IOFunction<OutputStream, OutputStream> codec) {
    return out ->
        new BufferedOutputStream(
            new FilterOutputStream(out) {
              @Override
              public void write(byte[] bytes, int from, int count) throws IOException {
                try (OutputStream part = codec.apply(CloseShieldOutputStream.wrap(out))) {
                  part.write(bytes, from, count);
                }
              }
            },
            partBytes);
  }

  /** Real records have line breaks, which cost a reader escapes or quoting. */
  private static String sentenceALine(String text) {
    return text.replace(". ", ".\n");
  }

  static String json(String id, String text) {
    return "{\"id\": %s, \"contents\": %s}\n"
        .formatted(JSON.std.asString(id), JSON.std.asString(sentenceALine(text)));
  }

  /** Five fields, from one of a dozen values to one that never repeats. */
  private static String withFields(String id, String text) {
    SplittableRandom random = new SplittableRandom(id.hashCode());
    LocalDate date = LocalDate.ofEpochDay(random.nextInt(7000));
    return String.format(
        Locale.ROOT,
        "{\"author\": \"Author %d\", \"genre\": \"g%d\", \"year\": %d, \"date\": \"%s\","
            + " \"url\": \"https://site%d.org/%s\", %s",
        random.nextInt(5000),
        random.nextInt(12),
        date.getYear(),
        date,
        random.nextInt(1000),
        id,
        json(id, text).substring(1));
  }

  private static String trec(String id, String text) {
    return "<DOC>\n<DOCNO>"
        + id
        + "</DOCNO>\n<TEXT>\n"
        + sentenceALine(text)
        + "\n</TEXT>\n</DOC>\n";
  }

  private static void writeLabels(OutputStream out) throws IOException {
    int posts = 2_000_000;
    long stride = 1_236_067; // It shares no factor with the number of posts, so it meets each once.
    out.write("id,author,year\n".getBytes(UTF_8));
    for (int i = 0; i < posts; i++) {
      long post = i * stride % posts + 1;
      out.write(
          ("d" + post + ",a" + post % 997 + "," + (1900 + post % 100) + "\n").getBytes(UTF_8));
    }
  }

  private static void writeWet(OutputStream out) throws IOException {
    try (WarcWriter warc = new WarcWriter(Channels.newChannel(out))) {
      SAMPLE.forEach(
          (id, text) ->
              warc.write(
                  new WarcConversion.Builder().body(MediaType.PLAIN_TEXT, file(text)).build()));
    }
  }

  private static void writeTar(OutputStream out) throws IOException {
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
      SAMPLE.forEach((id, text) -> add(tar, pathOf(id), file(text)));
    }
  }

  private static void writeZip(OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      SAMPLE.forEach(
          (id, text) -> {
            zip.putNextEntry(new ZipEntry(pathOf(id)));
            zip.write(file(text));
          });
    }
  }

  private static void writePages(OutputStream out) throws IOException {
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Path page : pages()) {
        add(tar, page.toString(), Files.readAllBytes(PAGES.require().resolve(page)));
      }
    }
  }

  private static void writeWarc(OutputStream out) throws IOException {
    try (WarcWriter warc = new WarcWriter(Channels.newChannel(out))) {
      for (Path page : pages()) {
        byte[] html = Files.readAllBytes(PAGES.require().resolve(page));
        HttpResponse http =
            new HttpResponse.Builder(200, "OK").body(MediaType.HTML_UTF8, html).build();
        warc.write(
            new WarcResponse.Builder(URI.create("http://example.org/" + page)).body(http).build());
      }
    }
  }

  private static List<Path> pages() throws IOException {
    Path root = PAGES.require().toRealPath();
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(path -> path.toString().endsWith(".html"))
          .map(root::relativize)
          .sorted()
          .toList();
    }
  }

  private static String pathOf(String id) {
    return Integer.parseInt(id.substring(1)) / FILES_IN_FOLDER + "/" + id + ".txt";
  }

  private static byte[] file(String text) {
    return (sentenceALine(text) + "\n").getBytes(UTF_8);
  }

  static void add(TarArchiveOutputStream tar, String path, byte[] bytes) throws IOException {
    TarArchiveEntry entry = new TarArchiveEntry(path);
    entry.setSize(bytes.length);
    tar.putArchiveEntry(entry);
    tar.write(bytes);
    tar.closeArchiveEntry();
  }
}
