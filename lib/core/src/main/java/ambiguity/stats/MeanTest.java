package ambiguity.stats;

/** A two-sided test of a sample's mean. Its interval holds the means whose p is at least 0.05. */
interface MeanTest {
  /** The two-sided level of every test, and so of every interval. */
  double LEVEL = 0.05;

  /** A smaller p says no more, and would be written as 0. */
  double LEAST_P = 1e-12;

  Estimate estimate();

  /** NaN where the estimate has no interval. */
  double p(double mean);

  /** How far the interval at this two-sided level reaches above (1) or below (-1) the mean. */
  double margin(double level, int side);

  /** The range alone chooses the test. The sample is not empty. */
  static MeanTest of(Sample sample, Range range) {
    return range.isBounded() ? new Gaffke(sample, range) : new ClusteredT(sample, range);
  }
}
