package ambiguity.dixit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArenaRoundTest {
  private static final JsonNode SCORES =
      new ObjectMapper().valueToTree(Map.of("a", 9, "b", 7, "c", 7, "d", 2));

  @Test
  void theVoteGoesToTheBestCardThatIsNotTheVotersOwn() {
    assertThat(ArenaRound.chance(SCORES, "d", "a")).isEqualTo(1);
    assertThat(ArenaRound.chance(SCORES, "d", "b")).isEqualTo(0);
    assertThat(ArenaRound.chance(SCORES, "a", "d")).isEqualTo(0);
  }

  @Test
  void tiedCardsShareTheVote() {
    assertThat(ArenaRound.chance(SCORES, "a", "b")).isEqualTo(0.5);
  }
}
