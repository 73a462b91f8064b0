/**
 * Estimates, intervals and tests, with clusters as the unit. Most calls take a {@link
 * ambiguity.stats.Sample} and give an {@link ambiguity.stats.Estimate}; none reads or writes a
 * file.
 */
package ambiguity.stats;
