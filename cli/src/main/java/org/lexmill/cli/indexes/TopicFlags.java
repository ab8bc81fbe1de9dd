package org.lexmill.cli.indexes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexmill.Lexmill;
import org.lexmill.cli.command.HelpGroup;
import org.lexmill.cli.flags.ExpansionFlags;
import org.lexmill.corpus.LeftOut;
import org.lexmill.corpus.Reason;
import org.lexmill.exchange.Resources;
import org.lexmill.index.Index;
import org.lexmill.io.UsageException;
import org.lexmill.print.Nouns;
import org.lexmill.trec.RunOptions;
import org.lexmill.trec.Topic;
import org.lexmill.trec.TopicRunner;
import org.lexmill.trec.Topics;
import picocli.CommandLine.Option;

/** The options with which search answers a file of topics, and the answering. */
@HelpGroup(HelpGroup.Heading.TOPICS)
final class TopicFlags {
  @Option(
      names = "--topics",
      paramLabel = "FILE",
      description =
          "Answer each topic, in place of a QUERY, and write a TREC run of 1,000 hits each.")
  @Nullable Path file;

  @Option(
      names = "--topic-field",
      paramLabel = "NAME",
      split = "[,+]",
      splitSynopsisLabel = ",",
      description = "The topics' words: title (default), desc, narr, or a column or key.")
  List<String> fields = new ArrayList<>();

  @Option(
      names = "--operators",
      description = "Read each topic as a QUERY. By default a topic is plain words.")
  boolean operators;

  @Option(names = "--encoding", paramLabel = "NAME", description = "The topics'. Default: UTF-8.")
  String encoding = "UTF-8";

  @Option(names = "--tag", paramLabel = "NAME", description = "The run's name. Default: lexmill.")
  @Nullable String tag;

  /** Writes the run if there are topics. If there is a query instead, returns false. */
  boolean answer(SearchCommand search) {
    if ((file == null) == search.parts.isEmpty()) {
      throw new UsageException("give either a QUERY or --topics FILE");
    } else if (file == null) {
      if (!fields.isEmpty() || tag != null || operators) {
        throw new UsageException("--topic-field, --operators and --tag need --topics");
      }
      return false;
    } else if (search.count || search.output.format != null) {
      throw new UsageException(
          "--topics writes a TREC run, so --count and --output-format do not apply");
    }
    Resources resources = search.resources.resources();
    Index index = search.terminal.open(search.folder);
    RunOptions options = options(search).withRanking(search.ranking.ranking());

    List<Topic> topics = Topics.read(file, fields, encoding, resources);
    topics.stream()
        .map(topic -> index.manifest().rules().driftIn(topic.text()))
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(drift -> search.noteDrift("topics may miss matches", drift));
    LeftOut notes = new LeftOut();
    long[] lines = {0};
    Consumer<TopicRunner.Answer> tally =
        answer -> {
          lines[0] += answer.hits();
          if (!operators && answer.topic().looksLikeQuery()) {
            notes.add(Reason.TOPICS_WITH_UNUSED_OPERATORS, answer.topic().id());
          }
          if (answer.hits() == 0) {
            notes.add(Reason.TOPICS_WITHOUT_HITS, answer.topic().id());
          } else if (options.expansion() != null) {
            search.note(
                "topic " + answer.topic().id() + ": " + ExpansionFlags.describe(answer.added()));
          }
        };
    search.output.printText(
        search.terminal,
        List.of(search.folder.toString(), file.toString()),
        out ->
            Lexmill.defaults()
                .withResources(resources)
                .runTopics(index, topics, options, out, tally));
    search.note(Nouns.count(topics.size(), "topic") + ", " + Nouns.count(lines[0], "hit"));
    notes.describe().forEach(search::note);
    return true;
  }

  private RunOptions options(SearchCommand search) {
    RunOptions options =
        RunOptions.defaults().withOperators(operators).withExpansion(search.expansion.expansion());
    Long top = search.output.top;
    if (search.all || top != null) {
      options =
          options.withHits(
              top == null
                  ? Integer.MAX_VALUE
                  : (int) Math.max(0, Math.min(top, Integer.MAX_VALUE)));
    }
    return tag == null ? options : options.withTag(tag);
  }
}
