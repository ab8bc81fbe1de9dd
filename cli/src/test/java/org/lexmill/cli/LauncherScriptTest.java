package org.lexmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexmill.testing.PublicData;

/** The launcher in a mock checkout, with scripts for Java, Maven and flock. */
final class LauncherScriptTest {
  /** As on NFS, which locks only a file that is open for writing. */
  private static final String NFS =
      "echo >&9 || { echo refused >>builds; exit 65; }; PATH=$SYSTEM exec flock 9";

  private static final String NO_LOCKS = "echo 'flock: 9: No locks available' >&2; exit 71";
  private static final String NOT_INSTALLED = "";

  @TempDir Path root;

  @BeforeEach
  void mockACheckout() throws Exception {
    Shell shell = new Shell(root);
    shell
        .run(
            """
            mkdir -p bin {core,mpi,print,explorer,cli}/src/main
            touch -t 200001010000 {.,core,mpi,print,explorer,cli}/pom.xml */src/main
            for tool in bash cat find mkdir mv rm sleep touch; do
              printf '#!/bin/sh\\nexec "%s" "$@"' "$(command -v $tool)" >bin/$tool && chmod +x bin/$tool
            done
            """)
        .ok();
    for (String file : new String[] {"lexmill", "cli/build"}) {
      Files.copy(
          PublicData.projectRoot().resolve(file),
          root.resolve(file),
          StandardCopyOption.COPY_ATTRIBUTES);
    }
    mock("mvn", "echo built >>builds; sleep 0.3; touch cli/target/lexmill.jar");
    mock("java", "all=$*; echo \"${all##*.jar } [${LEXMILL_TOKEN:-}]\"");
  }

  private void mock(String program, String script) throws IOException {
    Path file = Files.writeString(root.resolve("bin/" + program), "#!/usr/bin/env bash\n" + script);
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private Run run(String command) throws Exception {
    String mocks = "export SYSTEM=$PATH PATH=$PWD/bin JAVA_HOME= LEXMILL_TOKEN=; ";
    return new Shell(root).run(mocks + command);
  }

  @ParameterizedTest
  @ValueSource(strings = {NFS, NO_LOCKS, NOT_INSTALLED})
  void launchersThatStartTogetherBuildOnce(String flock) throws Exception {
    if (!flock.isEmpty()) {
      mock("flock", flock);
    }
    Run run = run("for i in 1 2 3; do ./lexmill info & done; wait");
    assertThat(run.ok()).isEqualTo("info []\n".repeat(3));
    assertThat(run.err()).isEqualTo("lexmill: building, which takes a moment\n");
    assertThat(root.resolve("builds")).hasContent("built");
    assertThat(root.resolve("cli/target/launcher.turn")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bash -c 'echo $HOSTNAME $$' >$turn",
        "echo elsewhere 1 >$turn; touch -t 200001010000 $turn"
      })
  void aKilledLauncherLosesItsTurn(String killed) throws Exception {
    run("mkdir cli/target; turn=cli/target/launcher.turn; " + killed).ok();
    assertThat(run("./lexmill info").ok()).isEqualTo("info []\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SLURM_NODEID=1 SLURM_MEM_PER_NODE=24000 | -Xmx3000m | 3",
        "SLURM_NODEID=2 SLURM_MEM_PER_CPU=1000 | -Xmx2000m | 4",
        "MPI_LOCALNRANKS=2 | -XX:MaxRAMPercentage=25.00 | 6"
      })
  void ranksShareWhatTheirMachineWasGranted(String variables, String heap, int cores)
      throws Exception {
    mock("java", "echo \"$*\"");
    mock("nproc", "echo 64");
    String step = "SLURM_STEP_TASKS_PER_NODE='4(x2),3' SLURM_CPUS_ON_NODE=12 ";
    assertThat(run(step + variables + " ./lexmill info").ok())
        .contains(heap + " ", "-XX:ActiveProcessorCount=" + cores + " ");
  }

  @Test
  void aFailedBuildGivesUpItsTurn() throws Exception {
    mock("mvn", "exit 1");
    assertThat(run("./lexmill info").exit()).isEqualTo(1);
    assertThat(root.resolve("cli/target/launcher.turn")).doesNotExist();
  }

  @Test
  void aReadOnlyCheckoutRunsUnlessItIsOutdated() throws Exception {
    run("mkdir cli/target; touch -t 200101010000 cli/target/lexmill.jar").ok();
    Path target = root.resolve("cli/target");
    assertThat(target.toFile().setWritable(false, false)).isTrue();
    // Root can write anywhere, unless it gives up that right.
    String asUser = "$(PATH=$SYSTEM type -P setpriv) --bounding-set -dac_override --inh-caps -all ";
    String info = (Files.isWritable(target) ? asUser : "") + "./lexmill info";
    assertThat(run(info)).isEqualTo(new Run(0, "info []\n", ""));
    run("touch pom.xml; " + info).fails(1, "cannot write to");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bin/java", "lexmill.jar"})
  void anUpgradeWithOldTimesGetsOneNewArchive(String upgraded) throws Exception {
    mock("java", "[[ $* != *Rehearsal ]] || echo archived >>archives");
    String twice = "./lexmill info; ./lexmill info; cat archives";
    String cache = "export XDG_CACHE_HOME=$PWD/cache; ";
    assertThat(run(cache + "mv pom.xml lexmill.jar; " + twice).ok()).hasLineCount(1);
    assertThat(run(cache + "touch -t 199901010000 " + upgraded + "; " + twice).ok())
        .hasLineCount(2);
  }

  @Test
  void aMovedCheckoutGetsItsOwnArchive() throws Exception {
    mock("mvn", "touch cli/target/lexmill.jar");
    mock("java", "[[ $* != *Rehearsal ]] || echo archived >>archives");
    String move = "mkdir moved; mv lexmill pom.xml core mpi print explorer cli moved; ";
    assertThat(
            run("./lexmill info; " + move + "moved/lexmill info; moved/lexmill info; cat archives")
                .ok())
        .hasLineCount(2);
  }

  @ParameterizedTest
  @CsvSource({
    "words --memory 1g, -Xmx1096m",
    "words --memory=0.5GiB i, -Xmx604m",
    "words -- --memory 1g, -XX:MaxRAMPercentage=50.00"
  })
  void theHeapFollowsTheBudget(String given, String heap) throws Exception {
    mock("mvn", "touch cli/target/lexmill.jar");
    mock("java", "echo \"$*\"");
    assertThat(run("./lexmill " + given).ok()).contains(" " + heap + " ").endsWith(given + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:AOTCacheOutput=", "-XX:SharedArchiveFile="})
  void eachWidthOfHeapGetsTheBestArchiveThatJavaWrites(String writer) throws Exception {
    mock(
        "java",
        """
        [[ $* == *" -jar "* ]] && { echo "$*"; exit; }
        [[ $* == *-XX:AOT* && WRITER != -XX:AOT* ]] && exit 1
        for given; do [[ $given != WRITER* ]] || echo classes >"${given#*=}"; done
        """
            .replace("WRITER", writer));
    String jobs = "for size in 1g 2g 40g; do ./lexmill words --memory $size; done";
    String shown = run("mv pom.xml lexmill.jar; export XDG_CACHE_HOME=$PWD/cache; " + jobs).ok();
    assertThat(shown.lines()).hasSize(3).allMatch(line -> line.contains("-XX:SharedArchiveFile="));
    assertThat(run("cat cache/lexmill/*/*.jsa").ok()).isEqualTo("classes\n".repeat(2));
  }

  @Test
  void aReleaseRunsWithoutACache() throws Exception {
    assertThat(run("mv pom.xml lexmill.jar; XDG_CACHE_HOME=$PWD/lexmill.jar ./lexmill info"))
        .isEqualTo(new Run(0, "info []\n", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "serve i --token s -q, serve i -q [s]",
    "serve --token=s --token s -- --token, serve -- --token [s]",
    "serve i --token s --token t, serve i --token s --token t []",
    "serve i --token s --token, serve i --token s --token []",
    "serve --memory 1g --token=--s i, serve --memory 1g i [--s]",
    "info i --token s, info i --token s []",
    "serve i --token= -q, serve i --token= -q []",
    "serve i --token --port 0, serve i --token --port 0 []"
  })
  void aTokenMovesToTheEnvironmentUnlessItIsWrongUsage(String given, String passed)
      throws Exception {
    mock("mvn", "touch cli/target/lexmill.jar");
    assertThat(run("./lexmill " + given).ok()).isEqualTo(passed + "\n");
  }
}
