/**
 * AmbiEnt's labels and scores, and the claims of both papers. Start with {@link
 * ambiguity.ambient.ByExample}.
 */
package ambiguity.ambient;
