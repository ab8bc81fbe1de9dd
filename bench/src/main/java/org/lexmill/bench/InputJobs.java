package org.lexmill.bench;

import static org.lexmill.bench.data.Formats.SMALL_TSV;
import static org.lexmill.bench.data.Formats.TSV;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.lexmill.bench.contenders.DuckDb;
import org.lexmill.bench.contenders.InputRivals.Decoding;
import org.lexmill.bench.contenders.InputRivals.Plain;
import org.lexmill.bench.contenders.InputRivals.Recounted;
import org.lexmill.bench.contenders.InputRivals.Unmeasured;
import org.lexmill.bench.contenders.Lexmill;
import org.lexmill.bench.contenders.Lucene;
import org.lexmill.bench.data.Dataset;
import org.lexmill.bench.data.Formats;
import org.lexmill.bench.data.Offices;
import org.lexmill.bench.data.Shards;
import org.lexmill.bench.harness.Contender;
import org.lexmill.bench.harness.Machine;
import org.lexmill.bench.harness.Processes;
import org.lexmill.bench.rivals.Recounter.Kind;

/** The rows for formats, compressions, stemming and scripts, and their table. */
final class InputJobs {
  private static final String TASK = "input";
  private static final String INDEX = "index --no-text --postings positions";
  private static final double MB = 1e6;
  private static final Dataset JOINED =
      new Dataset("metadata", Dataset.POSTS.fileName(), Dataset.POSTS.recipe());

  private final Machine machine;
  private final List<Job> jobs = new ArrayList<>();

  private InputJobs(Machine machine) {
    this.machine = machine;
  }

  static List<Job> all(Machine machine) {
    InputJobs rows = new InputJobs(machine);
    rows.addFormats();
    rows.addWords();
    rows.addMetadata();
    return rows.jobs;
  }

  static boolean includes(Job job) {
    return job.task().equals(TASK) && !(job.rival() instanceof Lexmill);
  }

  /** The other collections that a job's rival reads. */
  static List<Dataset> alsoNeeded(Job job) {
    if (job.rival() instanceof Plain plain) {
      return job.dataset().equals(JOINED)
          ? List.of(Formats.LABELS)
          : List.of(plain.tsv(), plain.text());
    }
    return job.rival() instanceof Decoding decoding ? List.of(decoding.text()) : List.of();
  }

  /** Speeds count the bytes of the uncompressed collection. */
  static String markdown(List<Race> races, Path data) throws IOException {
    StringBuilder out =
        Report.header(
            List.of(
                "Input",
                "Stored MB",
                "lexmill, s",
                "MB/s",
                "Against",
                "s",
                "MB/s",
                "Speed ratio",
                "Cores"));
    for (Race race : races) {
      Job job = race.job();
      long ours = race.inputBytes();
      if (job.rival() instanceof Recounted rival) {
        ours = Math.max(ours, PathUtils.sizeOf(rival.text().prepare(data)));
      }
      long theirs =
          job.rival() instanceof Plain plain ? Files.size(plain.tsv().prepare(data)) : ours;
      double ourTime = race.subject().median(Run::seconds);
      double theirTime = race.rival().median(Run::seconds);
      out.append(
          Report.row(
              List.of(
                  job.dataset().name(),
                  Report.fixed(race.inputBytes() / MB, 0),
                  Report.fixed(ourTime, 2),
                  Report.fixed(ours / MB / ourTime, 0),
                  job.rival().name(),
                  Report.fixed(theirTime, 2),
                  Report.fixed(theirs / MB / theirTime, 0),
                  Report.fixed((ours / ourTime) / (theirs / theirTime), 2),
                  String.join(" and ", Report.busyCores(race)))));
    }
    return out.toString();
  }

  private void addFormats() {
    Contender lucene =
        new Unmeasured(new Lucene(machine, "DOCS_AND_FREQS_AND_POSITIONS", /* storeText= */ false));
    for (Dataset dataset : List.of(TSV, Formats.JSONL, Formats.TREC, Formats.FOLDER)) {
      add(dataset, "", lucene);
    }
    for (Dataset pages : List.of(Formats.HTML, Formats.WARC)) {
      add(pages, "", new Decoding(machine, pages, Kind.PAGES));
    }
    add(Formats.BZIP2, "", plain(SMALL_TSV, SMALL_TSV, Kind.TEXT));
    Contender plain = plain(TSV, TSV, Kind.TEXT);
    add(Formats.FIELDS, "", plain(Formats.JSONL, TSV, Kind.TEXT));
    add(Formats.SHORT_FIELDS, "", plain(Formats.SHORT_JSONL, Formats.SHORT_TSV, Kind.TEXT));
    add(Formats.LINES, " --format lines", plain);
    add(Formats.XML, " --record item", plain);
    Dataset parquet = new Dataset("parquet", "sample.parquet", this::writeParquet);
    for (Dataset dataset :
        List.of(
            Formats.CSV,
            Formats.WET,
            parquet,
            Formats.TAR,
            Formats.ZIP,
            Formats.ZIPPED_TSV,
            Formats.GZIP,
            Formats.ZSTD,
            Formats.GZIP_MEMBERS,
            Formats.ZSTD_FRAMES,
            Shards.GZIP,
            Shards.ZSTD)) {
      add(dataset, "", plain);
    }
    for (Dataset files : List.of(Offices.DOCX, Offices.PDF)) {
      add(files, "", plain(Offices.TSV, Offices.TSV, Kind.TEXT));
    }
    add(Formats.XZ, "", plain(SMALL_TSV, SMALL_TSV, Kind.TEXT));
  }

  private void addWords() {
    Dataset porter = new Dataset("porter", TSV.fileName(), TSV.recipe());
    add(porter, " --stem porter", plain(TSV, TSV, Kind.STEMMED));
    for (Dataset script : List.of(Formats.RUSSIAN, Formats.CHINESE)) {
      add(script, "", plain(TSV, script, Kind.TEXT));
    }
  }

  private void addMetadata() {
    String option = " --metadata " + Lexmill.DATA + "/" + Formats.LABELS.fileName();
    add(JOINED, option, plain(Dataset.POSTS, Dataset.POSTS, Kind.TEXT));
  }

  private void add(Dataset dataset, String options, Contender rival) {
    jobs.add(
        new Job(dataset, TASK, Job.lexmill(machine, INDEX + options), rival, Job.UNICODE_RIVAL));
  }

  private Contender plain(Dataset tsv, Dataset text, Kind kind) {
    return new Plain(machine, Job.lexmill(machine, INDEX), tsv, text, kind);
  }

  private void writeParquet(OutputStream out) throws IOException {
    Path work = Files.createTempDirectory("lexmill-bench-");
    try {
      Path parquet = work.resolve("sample.parquet");
      Processes.run(new DuckDb(machine).toParquet(TSV.prepare(work), parquet), work);
      Files.copy(parquet, out);
    } finally {
      PathUtils.deleteDirectory(work);
    }
  }
}
