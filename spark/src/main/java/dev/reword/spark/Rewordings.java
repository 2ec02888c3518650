package dev.reword.spark;

import dev.reword.Options;
import dev.reword.RewordException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/** Adds a column of rewordings to a Dataset. */
public final class Rewordings {
  private Rewordings() {}

  /**
   * Returns the rows with one more column, an array of each text's rewordings, best first. They are
   * what the command gives for the same options. A null text gets null.
   *
   * @param textColumn the name of a column of strings, in any letter case
   * @param model a shipped model's name, or a bundle's folder that every executor can read
   * @throws RewordException if the columns or the options do not suit
   */
  public static Dataset<Row> add(
      Dataset<?> rows, String textColumn, String newColumn, String model, Options options) {
    StructType schema = rows.schema();
    List<Integer> found = placesOf(textColumn, schema);
    if (found.size() != 1 || !(schema.apply(found.get(0)).dataType() instanceof StringType)) {
      throw new RewordException(
          "\"%s\" must name one column of strings in %s"
              .formatted(textColumn, schema.simpleString()));
    }
    if (!placesOf(newColumn, schema).isEmpty()) {
      throw new RewordException("there is a column \"%s\" already".formatted(newColumn));
    }
    if (options.analogy().isPresent()) {
      throw new RewordException("an open index cannot be sent to executors: leave out analogy");
    }
    StructType wider =
        schema.add(newColumn, DataTypes.createArrayType(DataTypes.StringType, false));
    return rows.toDF()
        .mapPartitions(new PartitionJob(model, options, found.get(0)), Encoders.row(wider));
  }

  private static List<Integer> placesOf(String column, StructType schema) {
    List<String> names = Arrays.asList(schema.fieldNames());
    return IntStream.range(0, names.size())
        .filter(place -> names.get(place).equalsIgnoreCase(column))
        .boxed()
        .toList();
  }
}
