package dev.reword.spark;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.Reword;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** Rewords one partition, a batch at a time, on as many threads as its task has cores. */
record PartitionJob(String model, Options options, int column)
    implements MapPartitionsFunction<Row, Row> {
  private static final int BATCH_ROWS = 1024;

  /** An executor's models. A folder that is exported anew has another manifest. */
  private static final Map<Manifest, Reword> LOADED = new ConcurrentHashMap<>();

  @Override
  public Iterator<Row> call(Iterator<Row> rows) {
    return new Iterator<>() {
      private Iterator<Row> done = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        return done.hasNext() || rows.hasNext();
      }

      @Override
      public Row next() {
        if (!done.hasNext()) {
          done = reworded(batch(rows)).iterator();
        }
        return done.next();
      }
    };
  }

  private static List<Row> batch(Iterator<Row> rows) {
    List<Row> batch = new ArrayList<>();
    while (batch.size() < BATCH_ROWS && rows.hasNext()) {
      batch.add(rows.next());
    }
    return batch;
  }

  private List<Row> reworded(List<Row> batch) {
    Reword reword = LOADED.computeIfAbsent(Bundle.find(model).manifest(), m -> Reword.load(model));
    List<String> texts =
        batch.stream().filter(row -> !row.isNullAt(column)).map(r -> r.getString(column)).toList();
    Iterator<Result> results = reword.generate(texts, options, TaskContext.get().cpus()).iterator();
    List<Row> rows = new ArrayList<>();
    for (Row row : batch) {
      Object[] cells = new Object[row.length() + 1];
      for (int i = 0; i < row.length(); i++) {
        cells[i] = row.get(i);
      }
      if (!row.isNullAt(column)) {
        cells[row.length()] = results.next().texts().toArray(String[]::new);
      }
      rows.add(RowFactory.create(cells));
    }
    return rows;
  }
}
