package ambiguity.paper;

import ambiguity.data.Json;
import ambiguity.data.Pin;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.stats.Seeds;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The page that says what the report was made from. */
final class Provenance {
  private Provenance() {}

  static String html(Checkout checkout) {
    Stream<String> tools =
        Stream.of(
                Site.list("build/env/conda-meta", "(ijava|openjdk|maven|python|nbclient)-\\d.*"),
                Site.list("build/env-report/conda-meta", "(quarto|pandoc|typst)-\\d.*"),
                Site.list("build/jars/paper", ".*(tablesaw|xchart|jackson|jgit|statistics|rng).*"))
            .flatMap(List::stream)
            .map(file -> file.replaceFirst("(-[^-]*\\.json|\\.jar)$", ""));
    return Site.fill(
        "provenance.html",
        Map.of(
            "commit", checkout.commit(),
            "changes", String.join(", ", checkout.changes()),
            "seed", Seeds.SEED,
            "platform", System.getProperty("os.name") + " " + System.getProperty("os.arch"),
            "tools", String.join(", ", tools.toList()),
            "sources", Json.read(Project.file("data/upstream.json"), List.class),
            "blobs", blobs(Project.root(), "data", "notebooks").entrySet()));
  }

  /** Git's blob id of each file in these folders, as it is on disk. */
  static Map<String, String> blobs(Path root, String... folders) {
    Map<String, String> blobs = new TreeMap<>();
    for (String folder : folders) {
      for (String name : Site.files(root.resolve(folder))) {
        String path = folder + "/" + name;
        blobs.put(path, Pin.blobId(TextFiles.bytes(root.resolve(path))));
      }
    }
    return blobs;
  }
}
