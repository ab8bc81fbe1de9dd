package org.lexmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsCommandTest {
  @TempDir Path temp;
  private Path input;
  private Path index;

  @BeforeEach
  void write() throws IOException {
    String records =
        """
        {"id":"a","title":"Tides","text":"\\"High\\"\\twater,\\nat dusk","by":["Ann","Bo"],"Pub year":-44}
        {"id":"b","text":"=low water","Pub year":1990,"words":"few"}
        {"id":"c","text":""}
        """;
    input = Files.writeString(temp.resolve("in.jsonl"), records);
    index = temp.resolve("index");
  }

  @Test
  void aValueThatLooksLikeARangeOrAListIsNotedIfNoDocumentHasIt() throws IOException {
    Path table =
        Files.writeString(
            temp.resolve("in.csv"), "id,text,year,by\na,tide,1995,Jay\nb,tide,1914-1918,\"A,B\"\n");
    Run.of("index", table, "-o", index).ok();
    assertThat(Run.of("documents", index, "tide NOT (year:1990-1999 OR by:jay,madison)").err())
        .contains("no document's year is '1990-1999'; a range is written field:low..high")
        .contains("no document's by is 'jay,madison'; several values are written field:a|b");
    assertThat(Run.of("documents", index, "by:jay|jya").err())
        .contains("no document's by is 'jya'")
        .doesNotContain("'jay'");
    assertThat(Run.of("count", index, "tide year:2020-01-2020-06").err()).contains("low..high");
    for (String meant : new String[] {"year:1914-1918", "by:a,b", "year:2020-01-15", "by:x"}) {
      Run run = Run.of("documents", index, meant);
      run.ok();
      assertThat(run.err()).doesNotContain("written");
    }
  }

  @Test
  void fieldsAreListedWithoutStoredText() throws IOException {
    Run.of("index", input, "-o", index, "--no-text").ok();
    assertThat(Run.of("documents", index).ok().lines())
        .containsExactly(
            "id\twords\tby\tPub year\tfield_words",
            "a\t5\tAnn; Bo\t-44\t",
            "b\t2\t\t1990\tfew",
            "c\t0\t\t\t");
    Path ids = Files.writeString(temp.resolve("ids"), "c\nb\n");
    assertThat(Run.of("documents", index, "water", "--ids", ids, "--with", "pub_year").ok())
        .isEqualTo("id\twords\tpub_year\nb\t2\t1990\n");
    assertThat(Run.of("search", index, "dusk", "--with", "by").ok())
        .matches("rank\tid\tscore\tby\n1\ta\t[0-9.]+\tAnn; Bo\n");
    assertThat(Run.of("info", index).ok())
        .contains(
            "fields\tby, Pub year, words\n", "parts\ttitle\n", "field_Pub year\t2 documents\n");
    assertThat(Run.of("documents", index, "--text").err()).contains("stores its text");
    assertThat(Run.of("search", index, "dusk", "--with", "writer").err()).contains("by, Pub year");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tsv", "csv", "json"})
  void rowsWithTextAreReadAgainAsInput(String format) {
    Run.of("index", input, "-o", index).ok();
    Path rows = temp.resolve("rows." + format);
    Run.of("documents", index, "--text", "-o", rows).ok();
    assertThat(Run.of("words", rows).ok()).isEqualTo(Run.of("words", input).ok());
    Run.of("index", rows, "-o", temp.resolve("again")).ok();
    assertThat(Run.of("documents", temp.resolve("again"), "--with", "Pub year,by").ok())
        .isEqualTo(Run.of("documents", index, "--with", "Pub year,by").ok());
  }
}
