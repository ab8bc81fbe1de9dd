package org.lexmill.postings.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexmill.io.bytes.ByteWriter;

class PackTest {
  private static String hex(int... numbers) {
    ByteWriter out = new ByteWriter();
    new Pack().write(numbers, numbers.length, Arrays.stream(numbers).asLongStream().sum(), out);
    return HexFormat.of().formatHex(out.toArray());
  }

  @Test
  void spellsOutEachKindOfPack() {
    assertThat(hex(1, 1, 1)).isEmpty();
    assertThat(hex(900)).isEmpty();
    // Sums less one: 0, 2, 5. The last is left to the total.
    assertThat(hex(1, 2, 3)).isEqualTo("05");
    // The sparsest bit set, with an average of 8.
    assertThat(hex(9, 7)).isEqualTo("0001");
    // Sums less one: 4, 24, 29; 3 low bits. Highs at bits 0 and 4 of 5, then lows 4 and 0.
    assertThat(hex(5, 20, 5)).isEqualTo("9100");
  }

  @Test
  void anyNumbersComeBack() {
    Random random = new Random(1);
    Pack pack = new Pack();
    for (int round = 0; round < 5000; round++) {
      int[] numbers = new int[1 + random.nextInt(Pack.SIZE)];
      int bits = random.nextInt(31);
      boolean skewed = random.nextBoolean();
      Arrays.setAll(
          numbers, i -> 1 + random.nextInt(1 << (skewed ? random.nextInt(bits + 1) : bits)));
      long total = Arrays.stream(numbers).asLongStream().sum();
      ByteWriter out = new ByteWriter();
      out.writeByte(0xFF);
      pack.write(numbers, numbers.length, total, out);
      assertThat(out.size() - 1).isEqualTo(Pack.bytes(numbers.length, total));
      out.writeFixed(-1, Long.BYTES);

      int[] sums = new int[numbers.length];
      PackReader reader = new PackReader();
      reader.open(out.array(), 1, numbers.length, total);
      new PackDecoder().sums(reader, 0, sums);
      long[] exact = Arrays.stream(numbers).asLongStream().toArray();
      Arrays.parallelPrefix(exact, Long::sum);
      anySumIsFound(reader, exact, random);
      if (reader.low > 0) {
        aProbeFindsJustTheSums(reader, exact);
      }
      Arrays.parallelPrefix(numbers, Integer::sum);
      assertThat(sums).isEqualTo(numbers);
    }
  }

  private static void aProbeFindsJustTheSums(PackReader reader, long[] sums) {
    PackProbe probe = new PackProbe();
    probe.open(reader);
    for (long sum : sums) {
      for (long value = Math.max(1, sum - 1); value <= sum + 1 && value < reader.total(); value++) {
        assertEquals(
            Math.max(-1, Arrays.binarySearch(sums, value)), Math.max(-1, probe.indexOf(value)));
      }
    }
  }

  private static void anySumIsFound(PackReader reader, long[] sums, Random random) {
    for (int step = 0; step < 8; step++) {
      int from = random.nextInt(sums.length) - 1;
      assertThat(reader.seek(from)).isEqualTo(from < 0 ? 0 : sums[from]);
      int to = from + 1 + random.nextInt(sums.length - from - 1);
      long target = random.nextLong(to == 0 ? 0 : sums[to - 1], sums[to]) + 1;
      assertThat(reader.advance(target)).isEqualTo(sums[to]);
      assertThat(reader.index()).isEqualTo(to);
    }
  }

  @Test
  void largeNumbersAreFoundWithoutDecodingTheRest() {
    Random random = new Random(3);
    for (int round = 0; round < 3000; round++) {
      int spread = 1 + random.nextInt(90);
      int[] numbers = new int[1 + random.nextInt(Pack.SIZE)];
      Arrays.setAll(numbers, i -> random.nextInt(spread) < 3 ? 1 + random.nextInt(2 * spread) : 1);
      long total = Arrays.stream(numbers).sum();
      ByteWriter out = new ByteWriter();
      new Pack().write(numbers, numbers.length, total, out);
      out.writeFixed(random.nextLong(), Long.BYTES);
      PackReader reader = new PackReader();
      reader.open(out.array(), 0, numbers.length, total);
      int least = 2 + random.nextInt(12);
      int[] found = new int[Pack.SIZE];
      int[] indexes = new int[Pack.SIZE];
      int size = new PackDecoder().numbersReaching(reader, least, found, indexes);
      assertThat(Arrays.copyOf(indexes, size))
          .isEqualTo(IntStream.range(0, numbers.length).filter(i -> numbers[i] >= least).toArray());
      assertThat(Arrays.copyOf(found, size))
          .isEqualTo(Arrays.stream(numbers).filter(number -> number >= least).toArray());
    }
  }

  @Test
  void aBoundCoversItsPostingsAndIsNearlyTightUnderAnyWeighting() {
    Random random = new Random(2);
    ScoreBound bounds = new ScoreBound();
    double looseness = 0;
    int rounds = 3000;
    for (int round = 0; round < rounds; round++) {
      int size = 1 + random.nextInt(Pack.SIZE);
      int[] lengths = random.ints(size, 1, 2 + (1 << random.nextInt(18))).toArray();
      int[] counts = new int[size];
      byte[] codes = new byte[size];
      Weighting weighting =
          new Weighting(
              random.nextInt(3), Math.scalb(1.0, random.nextInt(20) - 5), random.nextInt(3));
      double highest = 0;
      for (int i = 0; i < size; i++) {
        counts[i] = (int) Math.pow(lengths[i], 0.8 * random.nextDouble());
        codes[i] = ScoreBound.lengthCode(lengths[i]);
        highest = Math.max(highest, weighting.of(counts[i], lengths[i]));
      }
      bounds.add(counts, codes, size);
      long bound = bounds.finish();
      for (int i = 0; i < size; i++) {
        assertThat(ScoreBound.covers(bound, counts[i], lengths[i])).isTrue();
        assertThat(ScoreBound.covers(bound, 2 * lengths[i] + 2, lengths[i])).isFalse();
      }
      assertThat(ScoreBound.weight(bound, weighting)).isGreaterThanOrEqualTo(highest);
      looseness += ScoreBound.weight(bound, weighting) / highest;
    }
    assertThat(looseness / rounds).isLessThan(1.07);
  }
}
