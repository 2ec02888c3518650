<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.reword</groupId>
    <artifactId>reword-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reword-trainer</artifactId>
  <description>Networks, losses, data and the training loop.</description>

  <dependencies>
    <dependency>
      <groupId>dev.reword</groupId>
      <artifactId>reword-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ai.djl.pytorch</groupId>
      <artifactId>pytorch-engine</artifactId>
      <version>${djl.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- PyTorch itself. -Dlean leaves it out, since generating text does without it. -->
    <profile>
      <id>pytorch</id>
      <activation>
        <property>
          <name>!lean</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>ai.djl.pytorch</groupId>
          <artifactId>pytorch-jni</artifactId>
          <version>${pytorch.version}-${djl.version}</version>
          <scope>runtime</scope>
        </dependency>
        <dependency>
          <groupId>ai.djl.pytorch</groupId>
          <artifactId>pytorch-native-${pytorch.flavor}</artifactId>
          <version>${pytorch.version}</version>
          <scope>runtime</scope>
          <classifier>${pytorch.platform}</classifier>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
