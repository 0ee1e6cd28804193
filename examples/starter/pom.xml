<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>job</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <!-- What "java -jar" runs: the name of a pipeline, followed by Job. -->
    <main.class>com.example.WordCountJob</main.class>
    <fuseline.version>0.1.0-SNAPSHOT</fuseline.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.fuseline</groupId>
        <artifactId>fuseline-bom</artifactId>
        <version>${fuseline.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.fuseline</groupId>
      <artifactId>fuseline-runtime</artifactId>
    </dependency>
    <dependency>
      <!-- Optional: CSV and JSON Lines. -->
      <groupId>dev.fuseline</groupId>
      <artifactId>fuseline-formats</artifactId>
    </dependency>
    <dependency>
      <!-- Optional: the dashboard and Prometheus metrics. -->
      <groupId>dev.fuseline</groupId>
      <artifactId>fuseline-web</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fuseline</groupId>
      <artifactId>fuseline-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.fuseline</groupId>
              <artifactId>fuseline-processor</artifactId>
              <version>${fuseline.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <!-- Otherwise a second build would merge the dependencies into a jar that has them already. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <!-- One jar that holds the job and its dependencies. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/*.MF</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.DSA</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>${main.class}</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
