package org.lexmill.io.bytes;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class FrameTest {
  private static final Frame FRAME = new Frame("magic\n");

  private static byte[] file() {
    ByteWriter out = FRAME.begin(300);
    out.writeString("field");
    return FRAME.finish(out);
  }

  @Test
  void givesBackTheVersionAndExactlyTheFields() {
    Frame.Content content = requireNonNull(FRAME.open(file()));
    assertThat(content.version()).isEqualTo(300);
    assertThat(content.fields().readString()).isEqualTo("field");
    assertThat(content.fields().hasMore()).isFalse();
  }

  @Test
  void refusesAVersionThatNeverEnds() {
    for (int length : new int[] {1, 9, 40}) {
      ByteWriter out = FRAME.begin(0);
      out.resize(out.size() - 1);
      for (int i = 0; i < length; i++) {
        out.writeByte(0xD4);
      }
      assertThat(FRAME.open(FRAME.finish(out))).isNull();
    }
  }

  @Test
  void refusesEveryCutEveryChangedByteAndAnotherMagic() {
    for (int i = 0; i < file().length; i++) {
      byte[] changed = file();
      changed[i] ^= 1;
      assertThat(FRAME.open(changed)).isNull();
      assertThat(FRAME.open(Arrays.copyOf(file(), i))).isNull();
    }
    assertThat(new Frame("other\n").open(file())).isNull();
  }
}
