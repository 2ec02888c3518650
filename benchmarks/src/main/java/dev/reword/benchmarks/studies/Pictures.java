package dev.reword.benchmarks.studies;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.Styler.ChartTheme;

/** Charts in one style. */
final class Pictures {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 600;

  static {
    System.setProperty("java.awt.headless", "true");
  }

  private Pictures() {}

  static XYChart lines(String title, String across, String up) {
    return labelled(new XYChart(WIDTH, HEIGHT), title, across, up);
  }

  static HeatMapChart heat(String title, String across, String up) {
    HeatMapChart chart =
        labelled(new HeatMapChart(WIDTH, HEIGHT, ChartTheme.XChart), title, across, up);
    chart.getStyler().setRangeColors(new Color[] {Color.WHITE, Color.ORANGE, Color.RED.darker()});
    chart.getStyler().setXAxisLabelRotation(90).setPlotContentSize(1);
    return chart;
  }

  private static <C extends Chart<?, ?>> C labelled(
      C chart, String title, String across, String up) {
    chart.setTitle(title);
    chart.setXAxisTitle(across);
    chart.setYAxisTitle(up);
    chart.getStyler().setChartBackgroundColor(Color.WHITE);
    return chart;
  }

  /** Draws charts one above the other. */
  static byte[] png(List<? extends Chart<?, ?>> charts) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    int height = HEIGHT / Math.max(1, charts.size());
    for (int i = 0; i < charts.size(); i++) {
      Graphics2D panel = image.createGraphics();
      panel.translate(0, i * height);
      charts.get(i).paint(panel, WIDTH, height);
      panel.dispose();
    }
    var png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }
}
