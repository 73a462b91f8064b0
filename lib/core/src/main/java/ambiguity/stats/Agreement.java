package ambiguity.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * How far coders agree. Items with fewer than two codes say nothing about agreement, and are left
 * out.
 *
 * <p>Both coefficients come from a coincidence matrix o. An item with m codes, n(c) of them c, adds
 * n(c)·(n(k) − [c = k]) / (m − 1) to o(c, k); for kappa that is divided by m too, so that each item
 * weighs the same. With the row sums t(c), their total N, and a distance d(c, k):
 *
 * <pre>
 * observed disagreement  D = Σ o(c, k)·d(c, k)
 * expected disagreement  E = Σ t(c)·t(k)·d(c, k) / N
 * Krippendorff's alpha   1 − (1 − 1/N)·D/E
 * Fleiss' kappa          1 − D/E
 * </pre>
 *
 * <p>The nominal distance is 1 between different codes. The ordinal one is the squared difference
 * of their midranks among all codes given. Sources: Krippendorff, <i>Computing Krippendorff's
 * Alpha-Reliability</i> (2011); Fleiss (1971).
 */
public final class Agreement {
  /** Whether the categories have an order. */
  public enum Scale {
    /** Any two different categories disagree alike. */
    NOMINAL,
    /** Categories disagree more, the further apart they are. */
    ORDINAL
  }

  private static final String ONE_CATEGORY = "only one category was used";
  private static final Estimate UNPAIRED = Estimate.undefined(0, "no item has two codes");

  private final int categories;
  private final int[][] counts;
  // How many items each row of counts stands for, and their sum.
  private final int[] copies;
  private final int items;
  private final String[] clusters;
  private final Resampling resampling;

  /** Takes each item's cluster, and how many coders chose each code, in the rubric's order. */
  public Agreement(int[][] counts, String[] clusters) {
    this(counts, clusters, Resampling.STANDARD);
  }

  /** The same, with other resamples than the standard ones. */
  public Agreement(int[][] counts, String[] clusters, Resampling resampling) {
    this(counts, IntStream.range(0, counts.length).map(_ -> 1).toArray(), clusters, resampling);
  }

  /**
   * The agreement between two panels, in which each pair of one code from each, for the same item,
   * counts as an item with two coders.
   */
  public static Agreement between(int[][] first, int[][] second, String[] clusters) {
    List<int[]> pairs = new ArrayList<>();
    List<String> names = new ArrayList<>();
    IntStream.Builder copies = IntStream.builder();
    for (int item = 0; item < clusters.length; item++) {
      for (int c = 0; c < first[item].length; c++) {
        for (int k = 0; first[item][c] > 0 && k < second[item].length; k++) {
          if (second[item][k] > 0) {
            pairs.add(new int[first[item].length]);
            pairs.getLast()[c]++;
            pairs.getLast()[k]++;
            names.add(clusters[item]);
            copies.add(Math.multiplyExact(first[item][c], second[item][k]));
          }
        }
      }
    }
    return new Agreement(
        pairs.toArray(int[][]::new),
        copies.build().toArray(),
        names.toArray(String[]::new),
        Resampling.STANDARD);
  }

  private Agreement(int[][] counts, int[] copies, String[] clusters, Resampling resampling) {
    Arguments.sameLength(counts.length, clusters.length);
    categories = counts.length == 0 ? 0 : counts[0].length;
    int[] paired = IntStream.range(0, counts.length).filter(i -> coders(counts[i]) > 1).toArray();
    this.counts = Arrays.stream(paired).mapToObj(i -> counts[i].clone()).toArray(int[][]::new);
    this.clusters = Arrays.stream(paired).mapToObj(i -> clusters[i]).toArray(String[]::new);
    this.copies = Arrays.stream(paired).map(i -> copies[i]).toArray();
    items = Arrays.stream(this.copies).reduce(0, Math::addExact);
    this.resampling = resampling;
  }

  /**
   * Krippendorff's alpha, with the {@link Bootstrap padded} interval, which resamples clusters. The
   * worst item has disagreements spread evenly over the categories in use; the best has agreement
   * on the rarest.
   */
  public Estimate alpha(Scale scale) {
    return padded(new Coefficient(scale, false));
  }

  /** Fleiss' kappa, with the padded interval, which resamples clusters. */
  public Estimate kappa() {
    return padded(new Coefficient(Scale.NOMINAL, true));
  }

  /**
   * Alpha with the standard interval of Gwet (<i>Handbook of Inter-Rater Reliability</i>), as in
   * irrCAC, which takes the n items as independent.
   *
   * <p>It is the delta method for D/E. Item i has its own part o_i of the matrix, with row sums
   * t_i, and so its parts of the three sums:
   *
   * <pre>
   * D_i = Σ o_i(c, k)·d(c, k)
   * E_i = Σ t_i(c)·t(k)·d(c, k) / N
   * N_i = Σ t_i(c)
   * u_i = (D_i − D·(2·E_i/E − N_i/N)) / E
   * variance = n/(n − 1) · Σ u_i²
   * </pre>
   *
   * <p>The bounds are Student's t on n − 1 degrees of freedom. Ordinal distances are taken as
   * fixed.
   */
  public Estimate standardAlpha(Scale scale) {
    return standard(new Coefficient(scale, false));
  }

  /** Kappa with Gwet's standard interval, whose variance {@link #standardAlpha} gives. */
  public Estimate standardKappa() {
    return standard(new Coefficient(Scale.NOMINAL, true));
  }

  /**
   * The mean, over items, of the share of pairs of coders who agree: Σ n(c)·(n(c) − 1) / (m·(m −
   * 1)). Its interval is that of any {@link Intervals#share share}.
   */
  public Estimate raw() {
    double[] agreeing = new double[counts.length];
    for (int i = 0; i < counts.length; i++) {
      double coders = coders(counts[i]);
      agreeing[i] =
          Arrays.stream(counts[i]).map(n -> n * (n - 1)).sum()
              / (coders * (coders - 1))
              * copies[i];
    }
    double[] weights = Arrays.stream(copies).asDoubleStream().toArray();
    return counts.length == 0 ? UNPAIRED : Intervals.share(new Sample(agreeing, weights, clusters));
  }

  private Estimate padded(Coefficient coefficient) {
    if (counts.length == 0) {
      return UNPAIRED;
    }
    Map<String, double[]> matrices = new HashMap<>();
    for (int i = 0; i < counts.length; i++) {
      coefficient.add(i, matrices.computeIfAbsent(clusters[i], _ -> emptyMatrix()));
    }
    Bootstrap bootstrap = new Bootstrap(matrices.values());
    double[] used = margins(bootstrap.total());
    double weight = Arrays.stream(used).sum() / items;
    double[] spread = evenly(used, share -> share > 0);
    // Agreement on the rarest category in use is the least likely by chance, so it counts most.
    double least = Arrays.stream(used).filter(share -> share > 0).min().orElseThrow();
    double[] rarest = evenly(used, share -> share > 0 && share < least + 1e-9);
    double[] worst = emptyMatrix();
    double[] best = emptyMatrix();
    for (int c = 0; c < categories; c++) {
      best[c * categories + c] = weight * rarest[c];
      for (int k = 0; k < categories; k++) {
        boolean differ = c != k && spread[k] > 0;
        worst[c * categories + k] = differ ? weight * spread[c] * spread[k] / (1 - spread[c]) : 0;
      }
    }
    var extremes = new Bootstrap.Extremes(worst, best);
    return bootstrap.padded(coefficient::of, extremes, items, ONE_CATEGORY, resampling);
  }

  /** Each array of three holds D, E and N of {@link #standardAlpha}, and the influence is u_i. */
  private Estimate standard(Coefficient coefficient) {
    int n = items;
    double[] total = emptyMatrix();
    IntStream.range(0, counts.length).forEach(row -> coefficient.add(row, total));
    double value = coefficient.of(total);
    if (Double.isNaN(value)) {
      return n == 0 ? UNPAIRED : Estimate.undefined(n, ONE_CATEGORY);
    }
    double[] used = margins(total);
    double[] all = coefficient.disagreement(total, used);
    double squares = 0;
    for (int row = 0; row < counts.length; row++) {
      double[] own = coefficient.disagreement(coefficient.add(row, emptyMatrix()), used);
      double influence = own[0] - all[0] * (2 * own[1] / all[1] - own[2] / all[2]);
      squares += Math.pow(influence / all[1], 2) / copies[row];
    }
    return ClusteredT.interval(value, Math.sqrt(squares * n / (n - 1)), n - 1, n).within(-1, 1);
  }

  private int coders(int[] count) {
    Arguments.sameLength(count.length, categories);
    int coders = 0;
    for (int chosen : count) {
      Arguments.require(chosen >= 0, "a count of coders is negative");
      coders += chosen;
    }
    return coders;
  }

  private double[] emptyMatrix() {
    return new double[categories * categories];
  }

  private double[] margins(double[] matrix) {
    double[] used = new double[categories];
    for (int c = 0; c < categories; c++) {
      for (int k = 0; k < categories; k++) {
        used[c] += matrix[c * categories + k];
      }
    }
    return used;
  }

  private static double[] evenly(double[] used, DoublePredicate chosen) {
    double count = (double) Arrays.stream(used).filter(chosen).count();
    return Arrays.stream(used).map(share -> chosen.test(share) ? 1 / count : 0).toArray();
  }

  /** Alpha or kappa of a coincidence matrix, which says how often each two codes share an item. */
  private final class Coefficient {
    private final Scale scale;
    private final boolean isKappa;

    Coefficient(Scale scale, boolean isKappa) {
      this.scale = scale;
      this.isKappa = isKappa;
    }

    double[] add(int row, double[] matrix) {
      int[] count = counts[row];
      int coders = coders(count);
      double pairs = (coders - 1.0) * (isKappa ? coders : 1);
      for (int c = 0; c < categories; c++) {
        for (int k = 0; count[c] > 0 && k < categories; k++) {
          matrix[c * categories + k] +=
              count[c] * (count[k] - (c == k ? 1 : 0)) / pairs * copies[row];
        }
      }
      return matrix;
    }

    double of(double[] matrix) {
      double[] all = disagreement(matrix, margins(matrix));
      return all[1] > 0 ? 1 - all[0] / all[1] * (isKappa ? 1 : 1 - 1 / all[2]) : Double.NaN;
    }

    /** Observed disagreement, that expected with partners drawn from those used, and the weight. */
    double[] disagreement(double[] matrix, double[] used) {
      double[] own = margins(matrix);
      double observed = 0;
      double expected = 0;
      double weight = 0;
      double partners = 0;
      for (int c = 0; c < categories; c++) {
        weight += own[c];
        partners += used[c];
        double ranksApart = 0;
        for (int k = c + 1; k < categories; k++) {
          ranksApart += (used[k - 1] + used[k]) / 2;
          double distance = scale == Scale.ORDINAL ? ranksApart * ranksApart : 1;
          observed += 2 * matrix[c * categories + k] * distance;
          expected += (own[c] * used[k] + own[k] * used[c]) * distance;
        }
      }
      return new double[] {observed, expected / partners, weight};
    }
  }
}
