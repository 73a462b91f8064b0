package ambiguity.tool.players;

import ambiguity.data.Source;
import ambiguity.dixit.ThirdParty;
import ambiguity.dixit.folder.Clue;
import ambiguity.dixit.folder.Names;
import ambiguity.dixit.folder.StudyFolder;
import ambiguity.tool.folder.BuiltInClues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/** The clues that a model is to judge, with built-in ones mixed in, so that it judges both. */
public final class MixedClues {
  final StudyFolder folder;
  final CardPictures pictures;
  final Scope scope;

  /** Every clue, in a shuffled order that is the same in each run. */
  final List<Clue> all;

  private final boolean isPapers;
  private final List<Clue> builtIn = new ArrayList<>();

  /**
   * Takes the clues of these sources. With none named, that is every clue of a user's folder, or
   * every one that was added to the paper's study.
   *
   * @param size of a sample of built-in clues, balanced over sources
   */
  public MixedClues(StudyFolder folder, List<String> sources, int size, Scope scope) {
    this.folder = folder.requireClues();
    this.scope = scope;
    Scope.requireKnown("--source", sources, folder.sources());
    if (size > 0) {
      CardPictures.requireFetched("Built-in items are mixed in with the folder's clues.");
    }
    boolean mixes = size > 0 || (!sources.isEmpty() && ThirdParty.isFetched());
    pictures = new CardPictures(folder, mixes);
    var published =
        folder.described().stream().filter(Source::published).map(Source::name).toList();
    Predicate<Clue> added = c -> c.origin().id().isEmpty() || !published.contains(c.source());
    isPapers = !folder.clues().stream().allMatch(added);
    List<Clue> own =
        folder.clues().stream()
            .filter(sources.isEmpty() ? added : c -> Scope.has(sources, c.source()))
            .toList();
    if (mixes) {
      choose(own, size, sources);
    }
    Map<String, Clue> byId = new HashMap<>();
    builtIn.forEach(clue -> byId.put(clue.id(), clue.onDeck(pictures.prefix)));
    folder.clues().forEach(clue -> byId.replace(clue.id(), clue));
    own.forEach(clue -> byId.put(clue.id(), clue));
    all =
        scope.within(byId.values(), Clue::card).stream()
            .sorted(Comparator.comparing(clue -> DigestUtils.sha256Hex(clue.id())))
            .toList();
    Set<String> asked = all.stream().map(Clue::id).collect(Collectors.toSet());
    builtIn.removeIf(clue -> isPapers || !asked.contains(clue.id()));
  }

  /** Contrasts go card by card, so each card of the standard deck also gets a baseline's clue. */
  private void choose(List<Clue> own, int size, List<String> named) {
    List<Clue> items = BuiltInClues.all();
    Set<String> ids = items.stream().map(Clue::id).collect(Collectors.toSet());
    Set<String> cards =
        own.stream()
            .filter(c -> !named.isEmpty() || !ids.contains(c.id()))
            .map(Clue::card)
            .collect(Collectors.toSet());
    Set<Clue> chosen = new LinkedHashSet<>(size > 0 ? BuiltInClues.sample(items, size) : List.of());
    for (String baseline : isPapers ? List.of("human", "human-moved") : List.of("human")) {
      List<Clue> people = items.stream().filter(clue -> clue.source().equals(baseline)).toList();
      BuiltInClues.sample(people, ThirdParty.CARDS.size()).stream()
          .filter(clue -> cards.contains(pictures.prefix + clue.card()))
          .forEach(chosen::add);
    }
    // The user's own "human" clues must not be pooled with the study's.
    Set<String> taken =
        folder.clues().stream()
            .filter(c -> !ids.contains(c.id()))
            .map(c -> Names.key(c.source()))
            .collect(Collectors.toSet());
    for (Clue c : chosen) {
      String source = c.source() + (taken.contains(c.source()) ? "-built-in" : "");
      builtIn.add(new Clue(c.id(), source, c.card(), c.text(), c.others(), c.model(), c.origin()));
    }
  }

  /** Adds references to the built-in clues to the folder. */
  StudyFolder install() {
    return builtIn.isEmpty() ? folder : BuiltInClues.add(folder, builtIn);
  }
}
