<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reword</groupId>
    <artifactId>reword-models</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reword-model-sentence-encoder</artifactId>
  <name>sentence-encoder</name>
  <description>Judges the meaning of outputs, for every model.</description>
</project>
