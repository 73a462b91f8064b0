/**
 * The Dixit study: clues, codes and votes, and what is estimated from them. Start with {@link
 * ambiguity.dixit.BuiltIn}, {@link ambiguity.dixit.Study} and {@link ambiguity.dixit.ByCard}.
 */
package ambiguity.dixit;
