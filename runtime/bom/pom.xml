<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose own managed versions would reach every project that imports it. -->
  <groupId>dev.fuseline</groupId>
  <artifactId>fuseline-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Keeps Fuseline's modules at one version.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-plan</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-testing</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-formats</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-kafka</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-jdbc</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-web</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-flink</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <!-- Declared so that spotless:apply finds the plugin in every module. -->
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
