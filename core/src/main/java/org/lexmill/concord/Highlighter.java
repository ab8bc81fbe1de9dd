package org.lexmill.concord;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.Index;
import org.lexmill.io.Setting;
import org.lexmill.io.UsageException;
import org.lexmill.io.spill.Slice;
import org.lexmill.query.Query;

/**
 * Shows where a query matches in documents, in their own spelling. Any number of threads may share
 * one. A match is a word, pattern, phrase or NEAR pair through which a document satisfies the
 * query.
 */
public final class Highlighter {
  /** The most bytes that one passage may have. */
  public static final int MAX_PASSAGE_BYTES = 1 << 24;

  private static final int SNIPPET_BYTES = 160;

  /** The least that a snippet shows on either side of its matches. */
  private static final int CONTEXT_BYTES = 30;

  /** For each word of a phrase, how far outside a passage a match that enters it is looked for. */
  private static final int MARGIN_BYTES = 1 << 11;

  /** What one call at a time uses. Calls hand these on, so that each word is normalized once. */
  private record Tools(DocumentReader documents, MatchFinder finder) {}

  private record Span(long from, long to) {}

  private static final Span NO_SPAN = new Span(0, 0);

  private final Index index;
  private final Patterns patterns;
  private final int snippetBytes;
  private final ArrayDeque<Tools> idle = new ArrayDeque<>();

  /** Refuses an index that has no text with a {@link UsageException}. */
  public Highlighter(Index index, Query query) {
    requireText(index);
    this.index = index;
    patterns = new Patterns(index, query);
    // Tags take about twice the bytes of their words.
    snippetBytes = index.manifest().rules().areTagged() ? 3 * SNIPPET_BYTES : SNIPPET_BYTES;
  }

  static void requireText(Index index) {
    if (index.manifest().rules().areVectors()) {
      throw new UsageException("an index of vectors has no text to show matches in");
    } else if (!index.manifest().storesText()) {
      throw new UsageException(
          "the index stores no text to show matches in: rebuild it without " + Setting.NO_TEXT);
    }
  }

  /**
   * A line from the first place that has the most of the query's different parts, or else from the
   * start. White space is made single spaces, and an ellipsis stands for what is left out.
   */
  public Passage snippet(int document) {
    Tools tools = take();
    Slice text = tools.documents.utf8(document);
    Excerpts excerpts = tools.finder.excerptsOf(text);
    Span best = densest(tools.finder, document, text);
    long room = Math.max(2 * CONTEXT_BYTES, snippetBytes - (best.to - best.from));
    long lead = Math.min(best.from, Math.max(room / 2, room - (text.length() - best.to)));
    long from = excerpts.edge(best.from - lead, best.from);
    long to = excerpts.edge(best.to + room - lead, best.to);
    List<Passage.Part> parts =
        new ArrayList<>(parts(tools, document, text, from, to, excerpts::between));
    giveBack(tools);
    if (!parts.isEmpty()) {
      Passage.Part first = parts.get(0);
      parts.set(0, new Passage.Part(first.text().stripLeading(), first.match()));
      Passage.Part last = parts.remove(parts.size() - 1);
      parts.add(new Passage.Part(last.text().stripTrailing(), last.match()));
    }
    if (from > 0) {
      parts.add(0, new Passage.Part(Excerpts.ELLIPSIS + " ", false));
    }
    if (to < text.length()) {
      parts.add(new Passage.Part(" " + Excerpts.ELLIPSIS, false));
    }
    return new Passage(parts, from, to, text.length());
  }

  /**
   * Exactly a document's text from an offset, for up to so many bytes, with both ends moved back to
   * the start of a character. Only that part and a margin are scanned.
   */
  public Passage passage(int document, long offset, int maxBytes) {
    if (offset < 0 || maxBytes < Integer.BYTES || maxBytes > MAX_PASSAGE_BYTES) {
      throw new UsageException(
          "a passage starts at 0 or later, and has from 4 to " + MAX_PASSAGE_BYTES + " bytes");
    }
    Tools tools = take();
    Slice text = tools.documents.utf8(document);
    Excerpts excerpts = tools.finder.excerptsOf(text);
    long from = excerpts.characterStart(offset);
    long to = excerpts.characterStart(from + maxBytes);
    List<Passage.Part> parts = parts(tools, document, text, from, to, excerpts::exactly);
    giveBack(tools);
    return new Passage(parts, from, to, text.length());
  }

  /** Hears of a document's matches in order. */
  public interface MatchVisitor {
    /** Takes the offsets of a match's first byte and of its end, and returns whether to go on. */
    boolean visit(long from, long to);
  }

  /** Scans a whole document for the matches that its passages mark, joined where they overlap. */
  public void forEachMatch(int document, MatchVisitor visitor) {
    Tools tools = take();
    Span[] open = {NO_SPAN};
    boolean[] wanted = {true};
    tools.finder.find(
        document,
        tools.documents.utf8(document),
        match -> {
          Span last = open[0];
          if (last.to > match.from()) {
            open[0] = new Span(last.from, Math.max(last.to, match.to()));
          } else {
            wanted[0] = wanted[0] && (last.to == 0 || visitor.visit(last.from, last.to));
            open[0] = new Span(match.from(), match.to());
          }
          return wanted[0];
        });
    giveBack(tools);
    if (wanted[0] && open[0].to > 0) {
      visitor.visit(open[0].from, open[0].to);
    }
  }

  /**
   * A place at or a little before an offset at which a passage can start or end without cutting a
   * word. In text that has no spaces, it is between two characters.
   */
  public long cutNear(int document, long offset) {
    Tools tools = take();
    Excerpts excerpts = tools.finder.excerptsOf(tools.documents.utf8(document));
    long cut = offset >= excerpts.length() ? excerpts.length() : excerpts.afterSpaceBefore(offset);
    if (offset < excerpts.length() && offset - cut > MARGIN_BYTES) {
      cut = excerpts.edge(offset, 0);
    }
    giveBack(tools);
    return cut;
  }

  private Span densest(MatchFinder finder, int document, Slice text) {
    ArrayDeque<MatchFinder.Match> near = new ArrayDeque<>();
    Map<Integer, Integer> counts = new HashMap<>();
    Span[] best = {new Span(0, 0)};
    int[] most = {0};
    finder.find(
        document,
        text,
        match -> {
          near.add(match);
          counts.merge(match.pattern(), 1, Integer::sum);
          // The oldest goes if it is too far back, or if a later match says the same.
          while (near.size() > 1
              && (match.to() - near.element().from() > snippetBytes - 2 * CONTEXT_BYTES
                  || counts.getOrDefault(near.element().pattern(), 0) > 1)) {
            counts.computeIfPresent(near.remove().pattern(), (key, n) -> n == 1 ? null : n - 1);
          }
          if (counts.size() > most[0]) {
            most[0] = counts.size();
            long end = near.stream().mapToLong(MatchFinder.Match::to).max().orElseThrow();
            long start = near.element().from();
            best[0] = new Span(start, Math.min(end, start + MARGIN_BYTES));
          }
          return most[0] < patterns.count();
        });
    return best[0];
  }

  private interface Cut {
    String text(long from, long to);
  }

  private List<Passage.Part> parts(
      Tools tools, int document, Slice text, long from, long to, Cut cut) {
    List<Passage.Part> parts = new ArrayList<>();
    long at = from;
    for (Span mark : marks(tools, document, text, from, to)) {
      if (mark.from > at) {
        parts.add(new Passage.Part(cut.text(at, mark.from), false));
      }
      parts.add(new Passage.Part(cut.text(mark.from, mark.to), true));
      at = mark.to;
    }
    if (at < to) {
      parts.add(new Passage.Part(cut.text(at, to), false));
    }
    return parts;
  }

  /** The matches within a range, joined where they overlap. */
  private List<Span> marks(Tools tools, int document, Slice text, long from, long to) {
    Excerpts excerpts = tools.finder.excerptsOf(text);
    long margin = (tools.finder.reach() + 1L) * MARGIN_BYTES;
    // Parts are known by position, which only a scan from the start can count.
    long start = index.fields().parts().isEmpty() ? excerpts.afterSpaceBefore(from - margin) : 0;
    List<Span> marks = new ArrayList<>();
    tools.finder.find(
        document,
        text.slice(start, excerpts.characterStart(to + margin)),
        match -> {
          Span mark =
              new Span(Math.max(from, start + match.from()), Math.min(to, start + match.to()));
          if (mark.from < mark.to) {
            if (!marks.isEmpty() && marks.get(marks.size() - 1).to > mark.from) {
              Span last = marks.remove(marks.size() - 1);
              mark = new Span(last.from, Math.max(last.to, mark.to));
            }
            marks.add(mark);
          }
          return mark.from < to;
        });
    return marks;
  }

  private synchronized Tools take() {
    return idle.isEmpty()
        ? new Tools(index.documents(), new MatchFinder(patterns, index))
        : idle.pop();
  }

  /** A call that fails keeps its tools, which may be in the middle of a text. */
  private synchronized void giveBack(Tools tools) {
    idle.push(tools);
  }
}
