package ambiguity.tool.players;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.tool.model.Outcome;
import ambiguity.tool.model.Reply;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToldClueTest {
  private static final ToldClue NONE = new ToldClue(Outcome.UNPARSEABLE, "");

  private static ToldClue in(String text, boolean bare) {
    return ToldClue.in(new Reply(Outcome.ANSWERED, text, Map.of(), Double.NaN), bare);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n CLUE: Borrowed  light\r\n",
        "CLUE:Borrowed light",
        "CLUE : “Borrowed light”.",
        "CLUE：Borrowed light",
        "CLUE: **\"Borrowed light\"**",
        "```text\nCLUE: Borrowed light\n```",
        "`CLUE: Borrowed light`",
        "## Clue: Borrowed light",
        "**Clue:** *Borrowed light*",
        "**Clue**: _Borrowed light_",
        "**Clue: Borrowed light**",
        "**Clue: *Borrowed light***",
        "A moon. I should stay vague.\n\nCLUE: Borrowed light\nThis works because of the moon.",
        "CLUE: Borrowed light\nCLUE: \"Borrowed light\""
      })
  void findsTheMarkedClueIn(String reply) {
    assertThat(in(reply, false).text()).isEqualTo("Borrowed light");
    assertThat(in(reply, true).text()).isEqualTo("Borrowed light");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Je ne peux pas vous aider avec cela.",
        "Rate limit exceeded. Please try again later.",
        "抱歉，我无法查看这张图片。",
        "Borrowed light",
        "Here's a clue: Borrowed light",
        "I cannot write a line that starts with CLUE: for this picture.",
        "CLUE:",
        "**CLUE:**",
        "CLUE: \"\"",
        "CLUE:\nI cannot help with that.",
        "CLUE: Borrowed light\nCLUE: Night shift"
      })
  void makesNoClueOf(String reply) {
    assertThat(in(reply, false)).isEqualTo(NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I can't see the picture in my mind",
        "Not a clue: a warning",
        "2001: A Space Odyssey",
        "*Sigh* and *again*",
        "\"Run\", she said",
        "#nofilter"
      })
  void leavesAlone(String clue) {
    assertThat(in("CLUE: " + clue, false).text()).isEqualTo(clue);
    assertThat(in(clue, true).text()).isEqualTo(clue);
  }

  @Test
  void aBareReplyIsOneShortLine() {
    assertThat(in("Sure!\nBorrowed light", true)).isEqualTo(NONE);
    assertThat(in("long ".repeat(100), true)).isEqualTo(NONE);
  }
}
