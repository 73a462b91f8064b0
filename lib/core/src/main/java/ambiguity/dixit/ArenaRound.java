package ambiguity.dixit;

import ambiguity.data.Json;
import ambiguity.data.Tables;
import ambiguity.data.Upstream;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * A round that models played, from the third-party source {@code dixit-arena}.
 *
 * @param id its game and round, such as {@code 20260414_181729:9}
 * @param model the storyteller
 * @param style the storyteller's prompt
 * @param target the card in this study's numbering
 * @param found how many of the voting models chose it
 * @param ownVotes how many chose the card that they had played, which Dixit forbids
 * @param revoted how the round would have ended had each voter taken its highest-scoring card but
 *     its own, and broken ties at random
 */
public record ArenaRound(
    String id,
    String model,
    String style,
    String clue,
    String target,
    int found,
    int voters,
    int ownVotes,
    Outcomes revoted) {
  private static final String CHOICE = "selected_card";

  /** Every round, in order of file name and round. */
  public static List<ArenaRound> all() {
    Map<String, String> cards = new HashMap<>();
    for (var row : Tables.read(BuiltIn.FOLDER.resolve("card-numbers.csv"), "card", "arena_card")) {
      cards.put(row.getString("arena_card"), row.getString("card"));
    }
    Upstream source = Upstream.named("dixit-arena");
    List<ArenaRound> rounds = new ArrayList<>();
    for (String path : source.paths("game_logs/")) {
      JsonNode game = Json.read(source.file(path), JsonNode.class);
      game.required("rounds").forEach(round -> rounds.add(read(game, round, cards)));
    }
    return rounds;
  }

  private static ArenaRound read(JsonNode game, JsonNode round, Map<String, String> cards) {
    JsonNode storyteller =
        game.requiredAt("/game_configuration/players")
            .valueStream()
            .filter(player -> player.required("name").equals(round.required("storyteller")))
            .findFirst()
            .orElseThrow();
    JsonNode picture = round.required("storyteller_card");
    int found = 0;
    int ownVotes = 0;
    DoubleStream.Builder chances = DoubleStream.builder();
    for (var vote : round.required("votes").properties()) {
      JsonNode own = round.required("played_cards").required(vote.getKey()).required(CHOICE);
      found += vote.getValue().required(CHOICE).equals(picture) ? 1 : 0;
      ownVotes += vote.getValue().required(CHOICE).equals(own) ? 1 : 0;
      chances.add(chance(vote.getValue().required("card_scores"), own.asText(), picture.asText()));
    }
    return new ArenaRound(
        game.required("game_id").asText() + ":" + round.required("round").asInt(),
        storyteller.required("model").asText(),
        storyteller.required("prompt_style").asText(),
        ClueText.clean(round.required("clue").asText()),
        cards.getOrDefault(picture.asText().replaceAll(".*/|\\.jpg$", ""), "unknown"),
        found,
        round.required("votes").size(),
        ownVotes,
        Outcomes.among(chances.build().toArray()));
  }

  /** The target's part of a vote that the best cards share, with the voter's own left out. */
  static double chance(JsonNode scores, String own, String target) {
    double score = scores.required(target).asDouble();
    List<Double> allowed =
        scores
            .propertyStream()
            .filter(card -> !card.getKey().equals(own))
            .map(card -> card.getValue().asDouble())
            .toList();
    return score < Collections.max(allowed) ? 0 : 1.0 / Collections.frequency(allowed, score);
  }
}
