package org.lexmill.io.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ByteReaderTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 11, 64})
  void varintsOfEveryLengthComeBackWhereverTheBufferEnds(int bufferBytes) {
    Random random = new Random(2);
    long[] values = random.longs(2000).map(bits -> bits >>> (1 + random.nextInt(63))).toArray();
    ByteWriter out = new ByteWriter();
    Arrays.stream(values).forEach(out::writeVarint);
    ByteReader in =
        new ByteReader(new ByteArrayInputStream(out.toArray()), out.size(), bufferBytes);
    assertThat(LongStream.generate(in::readVarint).limit(values.length).toArray())
        .isEqualTo(values);
    assertThat(in.hasMore()).isFalse();
  }

  @Test
  void aVarintThatIsCutShortIsRefused() {
    ByteReader in = new ByteReader(new byte[] {(byte) 0x80, (byte) 0x80});
    assertThatThrownBy(in::readVarint).isInstanceOf(IndexOutOfBoundsException.class);
  }
}
