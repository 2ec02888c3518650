<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reword</groupId>
    <artifactId>reword-models</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reword-model-simplify-en</artifactId>
  <name>simplify-en</name>
  <description>Simplifies English text.</description>

  <dependencies>
    <dependency>
      <groupId>dev.reword</groupId>
      <artifactId>reword-model-sentence-encoder</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
