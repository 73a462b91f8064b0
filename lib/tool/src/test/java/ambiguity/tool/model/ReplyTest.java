package ambiguity.tool.model;

import static org.assertj.core.api.Assertions.assertThat;

import ambiguity.data.Json;
import ambiguity.tool.model.StubServer.Response;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyTest {
  private static final Request CHAT = Request.chat("?");

  private static Reply parse(Request request, String body) throws JsonProcessingException {
    return Reply.parse(
        request.kind(), Json.MAPPER.valueToTree(request.settings()), Json.MAPPER.readTree(body));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          A door                                      | stop           | ANSWERED
          A door that                                 | length         | CUT_OFF
          ""                                          | length         | CUT_OFF
          " "                                         | stop           | EMPTY
          <think>Perhaps a door                       | stop           | EMPTY
          A door                                      | content_filter | REFUSED
          A girl in                                   | SAFETY         | REFUSED
          It was the best of                          | recitation     | REFUSED
          A door                                      | eos            | ANSWERED
          A door that                                 | MAX_TOKENS     | CUT_OFF
          The weight of a                             | error          | FAILED
          The weight of a                             | abort          | FAILED
          The weight of a                             | something_new  | FAILED
          I can't see the picture in my mind          | stop           | ANSWERED
          <end_of_turn>                               | stop           | EMPTY
          """)
  void tellsOutcomesApart(String text, String finish, Outcome outcome) throws Exception {
    assertThat(parse(CHAT, Response.chat(text, finish).body()).outcome()).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"choices":[]}                                              | FAILED
          {"choices":[{"message":null}]}                              | FAILED
          {"choices":null,"error":{"code":502}}                       | FAILED
          {"choices":[{"message":{"content":"Hi"},"error":"gone"}]}   | FAILED
          {"choices":[{"message":{"content":"Hi"}}],"error":null}     | ANSWERED
          {"error":{"code":503,"message":"Moderation is down"}}       | FAILED
          {"error":{"code":403,"message":"Your account is flagged"}}  | FAILED
          {"error":{"code":403,"metadata":{"flagged_input":"…"}}}     | REFUSED
          {"choices":[{"message":{"content":null}}]}                  | EMPTY
          {"choices":[{"message":{"content":null,"refusal":"No."}}]}  | REFUSED
          {"choices":[{"message":{"content":"Hi","refusal":null}}]}   | ANSWERED
          {"choices":[{"message":{"content":[{"text":"Hi"}]}}]}       | ANSWERED
          {"error":{"code":"content_filter"}}                         | REFUSED
          """)
  void readsEachShapeOfBody(String body, Outcome outcome) throws Exception {
    assertThat(parse(CHAT, body).outcome()).isEqualTo(outcome);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<think>A door?\nNo.</think>Exit",
        "A door?\nNo.</think>Exit",
        "<thought>A door?</thought>Exit",
        "<Thinking>A door?</Thinking>Exit",
        "[THINK]A door?[/THINK]Exit",
        "<|channel>thought\nA door?<channel|>Exit",
        "<|channel|>analysis<|message|>A door?<|end|><|channel|>final<|message|>Exit"
      })
  void leavesOutReasoning(String text) throws Exception {
    assertThat(parse(CHAT, Response.chat(text).body()).text()).isEqualTo("Exit");
  }

  @Test
  void theOneTokenThatWasAllowedMayGoToHiddenReasoning() throws Exception {
    String body =
        """
        {"choices":[{"finish_reason":"length","message":{"content":""}}],
         "usage":{"completion_tokens_details":{"reasoning_tokens":1}}}""";
    assertThat(parse(CHAT.maxTokens(1), body).outcome()).isEqualTo(Outcome.CUT_OFF);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Exit [/INST]",
        "Exit</s>",
        "Exit<|im_end|>",
        "Exit<|eot_id|><|end_of_text|>",
        "Exit<end_of_utterance>",
        "Exit<eos>",
        "Exit<｜end▁of▁sentence｜>",
        "Exit<turn|>",
        "<|begin_of_box|>Exit<|end_of_box|>"
      })
  void leavesOutEndTokens(String text) throws Exception {
    assertThat(parse(CHAT, Response.chat(text).body()).text().strip()).isEqualTo("Exit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'choices':[{'finish_reason':'length'}]}",
        "{'choices':[{'finish_reason':'length','message':{'role':'assistant'}}]}",
        "{'choices':[{'finish_reason':'stop','message':{'content':''}}],'usage':{'completion_tokens':50}}"
      })
  void aLimitThatWasSpentOnNoTextIsACutOff(String body) throws Exception {
    for (int limit : new int[] {1, 50}) {
      assertThat(parse(CHAT.maxTokens(limit), body.replace('\'', '"')).outcome())
          .isEqualTo(Outcome.CUT_OFF);
    }
  }

  @Test
  void readsLogprobsInBothFormats() throws Exception {
    Map<String, Double> tokens = Map.of(" True", -0.5, " False", -1.0);
    Reply chat = parse(CHAT.maxTokens(1).topLogprobs(2), Response.chat("True", tokens).body());
    assertThat(chat.outcome()).isEqualTo(Outcome.ANSWERED);
    assertThat(chat.firstToken()).isEqualTo(tokens);
    String legacy =
        """
        {"choices":[{"text":" True","logprobs":{"top_logprobs":[{" True":-0.5," False":-1}]}}]}""";
    assertThat(parse(Request.completion("?").topLogprobs(2), legacy).firstToken())
        .isEqualTo(tokens);
  }

  @Test
  void missingLogprobsAreSaidToBeMissing() throws Exception {
    Reply chat = parse(CHAT.topLogprobs(2), Response.chat("True").body());
    assertThat(chat.outcome()).isEqualTo(Outcome.NO_LOGPROBS);
    assertThat(chat.text()).isEqualTo("True");
    String completion = Response.completion("True", "stop").body();
    assertThat(parse(Request.completion("?").topLogprobs(2), completion).outcome())
        .isEqualTo(Outcome.NO_LOGPROBS);
  }

  @Test
  void theScoreOfANewTokenIsNotTakenForThatOfTheText() throws Exception {
    String body =
        """
        {"choices":[{"text":"a","logprobs":{"token_logprobs":[-1]}}],"usage":{"prompt_tokens":1}}""";
    Reply reply = parse(Request.scoring("x"), body);
    assertThat(reply.outcome()).isEqualTo(Outcome.NO_LOGPROBS);
    assertThat(reply.logprob()).isNaN();
  }
}
