/** Files, tables and regressions on them. Start with {@link ambiguity.data.Tables}. */
package ambiguity.data;
