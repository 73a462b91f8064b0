package ambiguity.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import ambiguity.data.Json;
import ambiguity.data.Project;
import ambiguity.data.TextFiles;
import ambiguity.dixit.BuiltIn;
import ambiguity.dixit.ThirdParty;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The page of single clues. Third-party text and card art are on it once they are fetched. */
record ClueBrowser(Clues clues) {
  /** The paper speaks of these panels. A coder that someone adds contradicts none of its quotes. */
  private static final List<String> PUBLISHED = List.of("first", "second", "third");

  /** Reading the study takes longer than the rest of the site, so the last result is kept. */
  static ClueBrowser cachedIn(Path folder) {
    boolean fetched = ThirdParty.isFetched();
    Map<String, byte[]> inputs = new HashMap<>(Site.read(BuiltIn.FOLDER));
    inputs.putAll(Site.read(Project.file("data/measures")));
    for (String jar : Site.list("build/maven", "(core|paper)\\.jar")) {
      inputs.put(jar, TextFiles.bytes(Project.file("build/maven/" + jar)));
    }
    Path file = folder.resolve("clues.json");
    Renderer.unlessDone(
        folder,
        "fetched: " + fetched,
        inputs,
        () -> TextFiles.write(file, Json.write(Clues.of(BuiltIn.folder(), fetched))));
    return new ClueBrowser(Json.read(file, Clues.class));
  }

  Optional<Paper.Quote> quote(String id) {
    return clues.entries().stream()
        .filter(entry -> entry.id().equals(id) && entry.own())
        .findFirst()
        .map(
            entry -> {
              var codes = new TreeMap<>(entry.consensus());
              codes.keySet().retainAll(PUBLISHED);
              return new Paper.Quote(entry.text(), codes);
            });
  }

  /** Adds the page, and the pictures of the cards, to a site. */
  void addTo(Site site) {
    if (clues.fetched()) {
      ThirdParty.CARDS.forEach(
          card -> site.add("cards/" + card + ".png", ThirdParty.picture(card)));
    }
    site.add("clues-data.js", ("const CLUES = " + Json.write(clues) + ";\n").getBytes(UTF_8));
    site.page("clues.html", Site.fill("clues.html", Map.of("clues", clues)));
  }
}
