<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <baseDirectory>crosscheck-${project.version}</baseDirectory>
  <formats>
    <format>zip</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>program.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>docs/**</include>
        <!-- The lessons link to it. -->
        <include>*/src/main/java/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
