package ambiguity.tool.local;

import static java.util.stream.Collectors.groupingBy;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ambiguity.data.InputException;
import ambiguity.data.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/**
 * A transformer in ONNX form with its tokenizer, run on this computer. A batch holds only texts of
 * one length, so nothing is padded, and no result depends on the texts beside it.
 *
 * @param maxTokens a longer text is cut to this length for embedding, and a longer pair is refused
 * @param progress gets a line after each tenth of a long job
 */
public record TextModel(Path onnx, Path tokenizer, int maxTokens, Consumer<String> progress) {
  private static final int BATCH = 32;
  private static final int LONG_JOB = 200;
  private static final Map<String, Function<Encoding, long[]>> INPUTS =
      Map.of(
          "input_ids", Encoding::getIds,
          "attention_mask", Encoding::getAttentionMask,
          "token_type_ids", Encoding::getTypeIds);

  static {
    // The tokenizer reports its use over the network, unless told not to. The launchers say so too.
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
  }

  /** For each text, the mean of its token vectors. */
  public float[][] embed(List<String> texts) {
    return run(
        encode(texts.size(), (words, i) -> words.encode(texts.get(i))),
        float[][].class,
        TextModel::mean);
  }

  /** For each pair of texts, a classifier's score for each of its labels. */
  public float[][] logits(List<String> first, List<String> second) {
    List<Encoding> pairs =
        encode(first.size(), (words, i) -> words.encode(first.get(i), second.get(i)));
    for (int i = 0; i < pairs.size(); i++) {
      if (pairs.get(i).exceedMaxLength()) {
        throw new InputException(
            "The classifier reads at most %d tokens of a pair. Shorten the one that starts: %.60s"
                .formatted(maxTokens, first.get(i)));
      }
    }
    return run(pairs, float[].class, scores -> scores);
  }

  private List<Encoding> encode(
      int count, BiFunction<HuggingFaceTokenizer, Integer, Encoding> encoding) {
    try (var words =
        HuggingFaceTokenizer.builder()
            .optTokenizerPath(tokenizer)
            .optPadding(false)
            .optTruncation(true)
            .optMaxLength(maxTokens)
            .build()) {
      return IntStream.range(0, count).mapToObj(i -> encoding.apply(words, i)).toList();
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          Project.name(tokenizer) + ": cannot be used as a tokenizer (" + e.getMessage() + ")", e);
    }
  }

  private <T> float[][] run(List<Encoding> texts, Class<T> output, Function<T, float[]> result) {
    float[][] results = new float[texts.size()][];
    try (var options = options();
        var session = OrtEnvironment.getEnvironment().createSession(onnx.toString(), options)) {
      int done = 0;
      for (List<Integer> batch : batches(texts)) {
        Object outputs = call(session, batch.stream().map(texts::get).toList());
        if (!output.arrayType().isInstance(outputs)) {
          throw new OrtException("its output has the wrong shape for this task");
        }
        for (int i = 0; i < batch.size(); i++) {
          results[batch.get(i)] = result.apply(output.cast(((Object[]) outputs)[i]));
        }
        report(done, done + batch.size(), texts.size());
        done += batch.size();
      }
      return results;
    } catch (OrtException e) {
      throw new InputException(
          Project.name(onnx) + ": cannot be run as an ONNX model (" + e.getMessage() + ")", e);
    }
  }

  private static OrtSession.SessionOptions options() throws OrtException {
    var options = new OrtSession.SessionOptions();
    // Threads that spin while they wait would slow the notebooks that run beside them.
    options.addConfigEntry("session.intra_op.allow_spinning", "0");
    return options;
  }

  private static List<List<Integer>> batches(List<Encoding> texts) {
    return IntStream.range(0, texts.size())
        .boxed()
        .collect(groupingBy(i -> texts.get(i).getIds().length))
        .values()
        .stream()
        .flatMap(sameLength -> sameLength.stream().gather(Gatherers.windowFixed(BATCH)))
        .toList();
  }

  private static Object call(OrtSession session, List<Encoding> batch) throws OrtException {
    Map<String, OnnxTensor> inputs = new HashMap<>();
    try {
      for (String name : session.getInputNames()) {
        Function<Encoding, long[]> input = INPUTS.get(name);
        if (input == null) {
          throw new OrtException(
              "it needs the input " + name + ", which a tokenizer does not give");
        }
        long[][] rows = batch.stream().map(input).toArray(long[][]::new);
        inputs.put(name, OnnxTensor.createTensor(OrtEnvironment.getEnvironment(), rows));
      }
      try (var outputs = session.run(inputs)) {
        return outputs.get(0).getValue();
      }
    } finally {
      inputs.values().forEach(OnnxTensor::close);
    }
  }

  private void report(int before, int done, int total) {
    if (total >= LONG_JOB && 10L * done / total > 10L * before / total) {
      progress.accept("%,d of %,d".formatted(done, total));
    }
  }

  private static float[] mean(float[][] tokens) {
    float[] mean = new float[tokens[0].length];
    for (float[] token : tokens) {
      for (int i = 0; i < mean.length; i++) {
        mean[i] += token[i] / tokens.length;
      }
    }
    return mean;
  }
}
