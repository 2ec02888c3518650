package dev.reword.spark;

import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.col;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.Options;
import dev.reword.Reword;
import dev.reword.RewordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs the packaged jar on a real Spark, over loopback. */
@Timeout(300)
class RewordingsIT {
  private static final String MODEL = "paraphrase-en";
  private static final Options OPTIONS = Options.builder().count(2).seed(7).keep("card").build();
  private static final List<String> TEXTS =
      Arrays.asList(
          "How can I learn to swim?",
          null,
          "What is the best way to visit Tromsø?",
          "",
          "How do I get a new card?",
          "How can I learn to swim?",
          "What is the best way to pay $20?");
  private static final List<List<String>> EXPECTED = new ArrayList<>();

  @BeforeAll
  static void askTheLibrary() {
    try (Reword reword = Reword.load(MODEL)) {
      TEXTS.forEach(t -> EXPECTED.add(t == null ? null : reword.generate(t, OPTIONS).texts()));
    }
    assertEquals(2, EXPECTED.get(0).size());
  }

  private static SparkSession.Builder spark(String master) {
    return SparkSession.builder()
        .master(master)
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.sql.warehouse.dir", System.getenv("SPARK_HOME") + "/warehouse");
  }

  private static Dataset<Row> table(SparkSession spark) {
    List<Row> rows =
        IntStream.range(0, TEXTS.size()).mapToObj(i -> RowFactory.create(i, TEXTS.get(i))).toList();
    return spark.createDataFrame(rows, StructType.fromDDL("id int, Text string"));
  }

  private static Dataset<Row> reworded(Dataset<Row> rows) {
    return Rewordings.add(rows, "text", "variants", MODEL, OPTIONS);
  }

  private static List<List<String>> variants(Dataset<Row> rows) {
    return rows.collectAsList().stream()
        .sorted(Comparator.comparingInt(row -> row.getInt(0)))
        .map(row -> row.getAs("variants") == null ? null : row.<String>getList(row.length() - 1))
        .toList();
  }

  @Test
  void givesTheLibrarysResultsWhateverThePartitionsAndAfterARetry() {
    try (SparkSession spark = spark("local[2, 2]").getOrCreate()) {
      for (int partitions : new int[] {1, 3, 16}) {
        assertEquals(EXPECTED, variants(reworded(table(spark).repartition(partitions))));
      }
      Dataset<Row> done = reworded(table(spark));
      var retried = spark.sparkContext().longAccumulator();
      MapFunction<Row, Row> failsOnce =
          row -> {
            if (TaskContext.get().attemptNumber() == 0) {
              throw new IOException("lost");
            }
            retried.add(1);
            return row;
          };
      assertEquals(EXPECTED, variants(done.map(failsOnce, Encoders.row(done.schema()))));
      assertEquals(TEXTS.size(), retried.value());
    }
  }

  @Test
  void keepsOtherColumnsAndRefusesWrongOnes() {
    try (SparkSession spark = spark("local[1]").getOrCreate()) {
      Dataset<Row> rows = table(spark).withColumn("tags", array(col("id"), col("id")));
      assertEquals(rows.collectAsList(), reworded(rows).drop("variants").collectAsList());
      for (String[] columns : new String[][] {{"id", "new"}, {"none", "new"}, {"text", "TAGS"}}) {
        var refusal =
            assertThrows(
                RewordException.class,
                () -> Rewordings.add(rows, columns[0], columns[1], MODEL, OPTIONS));
        assertTrue(refusal.getMessage().contains("column"));
      }
    }
  }

  @Test
  void runsInExecutorsOfTheirOwn() throws IOException {
    Path home = Path.of(System.getenv("SPARK_HOME"));
    Files.createDirectories(home.resolve("jars"));
    try (SparkSession spark =
        spark("local-cluster[2, 1, 1024]")
            .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
            .getOrCreate()) {
      Dataset<Row> rows = table(spark).repartition(4);
      assertEquals(EXPECTED, variants(reworded(rows)));
      MapFunction<Row, Long> process = row -> ProcessHandle.current().pid();
      List<Long> processes = rows.map(process, Encoders.LONG()).collectAsList();
      assertFalse(processes.contains(ProcessHandle.current().pid()));
    }
  }
}
