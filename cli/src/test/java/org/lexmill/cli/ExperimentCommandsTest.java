package org.lexmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentCommandsTest {
  @TempDir Path temp;

  @Test
  void topicsAreQueriesOnlyWhenAsked() throws IOException {
    Path input =
        Files.writeString(
            temp.resolve("in.csv"),
            "id,text,year\nd1,ships sail,1990\nd2,ships,2001\nd3,sail,1991\n");
    Path topics =
        Files.writeString(temp.resolve("topics"), "1\tship* AND year:1990..1999\n2\tsail\n");
    Path index = temp.resolve("index");
    Run.of("index", input, "-o", index).ok();
    assertThat(Run.of("search", index, "--topics", topics).err())
        .contains("1 topic read as plain words", "--operators");
    Run asked = Run.of("search", index, "--topics", topics, "--operators");
    assertThat(asked.ok().lines().map(line -> line.substring(0, 7)))
        .containsExactly("1 Q0 d1", "2 Q0 d3", "2 Q0 d1");
    assertThat(asked.err()).doesNotContain("plain words");
    Files.writeString(topics, "7\tships AND\n");
    Run.of("search", index, "--topics", topics, "--operators").fails(1, "topic 7");
  }

  @Test
  void anIndexTravelsAsCiffAndGivesTheSameRun() throws IOException {
    Path input =
        Files.writeString(temp.resolve("in.tsv"), "d1\tships sail\nd2\ta ship\nd3\tcows\n");
    Path topics = Files.writeString(temp.resolve("topics"), "1\tShips\n2\tunicorn\n");
    Path qrels = Files.writeString(temp.resolve("qrels"), "1 0 d1 1\n2 0 d3 1\n");
    Path index = temp.resolve("index");
    Path copy = temp.resolve("copy");
    Path ciff = temp.resolve("x.ciff.gz");
    Path run = temp.resolve("run");
    Run.of("index", input, "-o", index, "--preset", "anserini").ok();
    Run.of("export", index, "-o", ciff).ok();
    assertThat(Files.readAllBytes(ciff)).startsWith(0x1f, 0x8b);
    Run.of("import", ciff, "-o", copy).ok();
    Run.of("import", ciff, "-o", copy).fails(1, "--overwrite");
    Run.of("import", ciff, "-o", copy, "--overwrite", "--preset", "anserini", "--partitions", 2)
        .ok();
    Run.of("import", input, "-o", copy, "--overwrite").fails(1, "not CIFF");

    assertThat(Run.of("search", index, "--topics", topics, "-o", run).err())
        .contains("2 topics, 2 hits", "1 topic that matches nothing");
    assertThat(run).hasContent(Run.of("search", copy, "--topics", topics).ok());
    assertThat(Run.of("search", copy, "--topics", topics, "--top", 1, "--tag", "mine").ok())
        .matches("1 Q0 d2 1 0\\.\\d{9} mine\n");
    assertThat(Run.of("search", copy, "--topics", topics, "--expand", "keywords").err())
        .contains("topic 1: added: ship ");
    assertThat(Run.of("search", index, "sail", "--expand", "keywords").err())
        .contains("added: sail ");

    assertThat(Run.of("eval", run, qrels).ok()).startsWith("measure\tvalue\nMAP\t0.5\n");
    assertThat(Run.of("eval", run, qrels, "--per-topic", "--complete").ok())
        .contains("MAP\t1\t0.5\n", "MAP\t2\t0\n", "MAP\tall\t0.25\n");
    Run.of("eval", qrels, run).fails(1, "the run comes before the judgements");
    assertThat(Run.of("eval", run, run, qrels, "--measure", "mrr@10", "--complete").ok())
        .matches("run\tmeasure\tvalue\tp\n.+\tMRR@10\t[.0-9]+\t\n.+\tMRR@10\t[.0-9]+\t1\n");
    Run.of("search", index).fails(2, "either a QUERY or --topics");
    Run.of("search", index, "ship", "--topics", topics).fails(2, "either a QUERY or --topics");
    Run.of("search", index, "--topics", topics, "-o", topics).fails(2, "part of the input");
    Run.of("search", index, "ship", "--expand-words", 3).fails(2, "--expand rm3");
  }
}
