<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reword</groupId>
    <artifactId>reword-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reword-models</artifactId>
  <packaging>pom</packaging>
  <description>The shipped bundles, a jar each.</description>

  <modules>
    <module>sentence-encoder</module>
    <module>qqp-diffusion</module>
    <module>paraphrase-en</module>
    <module>qqp-inversion</module>
    <module>simplify-en</module>
  </modules>

  <build>
    <resources>
      <resource>
        <directory>${project.basedir}</directory>
        <targetPath>dev/reword/models/${project.name}</targetPath>
        <includes>
          <include>manifest.json</include>
          <include>*.onnx</include>
          <include>*.txt</include>
          <include>README.md</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- Weights hardly shrink, and unpacking them would slow every start. -->
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
