<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>crosscheck</groupId>
    <artifactId>crosscheck</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>handwritten</artifactId>
  <description>Our own search, from the plain backtracker to the bitboard.</description>

  <properties>
    <api>
      crosscheck/handwritten/*Solver.java,
      crosscheck/handwritten/*/*Solver.java
    </api>
  </properties>

  <dependencies>
    <dependency>
      <groupId>crosscheck</groupId>
      <artifactId>puzzles</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
