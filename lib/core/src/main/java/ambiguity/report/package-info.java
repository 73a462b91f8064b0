/**
 * What a notebook shows and keeps: values, sentences, tables and figures. Start with {@link
 * ambiguity.report.Exhibits}, which a notebook knows as {@code out}.
 */
package ambiguity.report;
