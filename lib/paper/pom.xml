<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>ambiguity</groupId>
    <artifactId>ambiguity</artifactId>
    <version>3.0.0</version>
  </parent>
  <artifactId>paper</artifactId>
  <description>The paper and its site.</description>

  <properties>
    <mdep.skip>false</mdep.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>ambiguity</groupId>
      <artifactId>core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jgit</groupId>
      <artifactId>org.eclipse.jgit</artifactId>
      <version>7.8.1.202611041320-r</version>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
  </dependencies>
</project>
