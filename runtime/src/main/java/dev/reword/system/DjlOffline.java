package dev.reword.system;

/** Keeps DJL from calling a cloud metadata address and its download site, as it does by default. */
public final class DjlOffline {
  private DjlOffline() {}

  /** Call this before any DJL class loads. */
  public static void ensure() {
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("OPT_OUT_TRACKING", "true");
  }
}
