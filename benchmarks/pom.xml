<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reword</groupId>
    <artifactId>reword-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reword-benchmarks</artifactId>
  <description>Timing.</description>

  <dependencies>
    <dependency>
      <groupId>dev.reword</groupId>
      <artifactId>reword-trainer</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
