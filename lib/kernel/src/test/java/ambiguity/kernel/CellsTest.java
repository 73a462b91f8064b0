package ambiguity.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a student's cells do to each other. The tests share one kernel, but no names. */
class CellsTest {
  @AutoClose private static final Console KERNEL = new Console();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) { counter++; }",
        "while (true) { System.out.println(counter++); }",
        "while (true) { display(counter++); }",
        "while (true) { counter++; try { Thread.sleep(5); } catch (Throwable t) {} }",
        "Stream.generate(() -> counter++).forEach(i -> {});",
        "Thread.sleep(1_000_000);"
      })
  void stopEndsTheLoopAndTheCell(String loop) {
    var stopped =
        KERNEL.stop("long counter = 0; System.out.println();" + loop + "\nint after = 1;");

    assertThat(stopped.error()).startsWith("Stopped");
    assertThat(stopped.text()).hasSizeLessThan(600_000);
    assertThat(KERNEL.text("long seen = counter; Thread.sleep(50); counter - seen")).isEqualTo("0");
    assertThat(KERNEL.error("after")).contains("cannot find symbol");
  }

  @Test
  void endlessOutputIsCutWithANotice() {
    assertThat(KERNEL.text("for (int i = 0; i < 1_000_000; i++) System.out.println(i);"))
        .startsWith("0\n1\n")
        .hasSizeLessThan(600_000)
        .contains("The rest is not shown");
    assertThat(KERNEL.text("System.out.print(\"é\");")).isEqualTo("é");
  }

  @Test
  void aLateImportChangesNothing() {
    KERNEL.run(
        """
        record Score(List<Integer> points) {}
        var scores = Stream.of(1, 2).map(i -> new Score(List.of(i))).toList();
        Function<Score, Integer> best = score -> Collections.max(score.points());
        var total = scores.stream().mapToInt(best::apply).sum();
        """);
    KERNEL.run("import org.knowm.xchart.*;\nimport java.time.*;");

    assertThat(KERNEL.text("List.of(scores.size(), total, best.apply(scores.getLast()))"))
        .isEqualTo("[2, 3, 2]");
  }

  @Test
  void anEditedMethodLeavesResultsAndRetiresLambdas() {
    KERNEL.run(
        """
        double over(String source) { return source.length(); }
        double twice(String source) { return 2 * over(source); }
        var gap = over("arena") - over("we");
        Function<String, Double> measure = source -> over(source);
        """);
    KERNEL.run("double over(String source) { return 10; }");

    assertThat(KERNEL.text("List.of(gap, twice(\"\"))")).isEqualTo("[3.0, 20.0]");
    assertThat(KERNEL.error("measure.apply(\"\")"))
        .contains("would still use the earlier over", "at measure.apply");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var checks = new ArrayList<IntSupplier>(); checks.add(() -> bar);",
        "var checks = List.<IntSupplier>of(() -> bar);",
        "Object held = (IntSupplier) () -> bar; var checks = List.of((IntSupplier) held);",
        "var checks = List.<IntSupplier>of(new IntSupplier() { public int getAsInt() { return bar; }});"
      })
  void aStoredLambdaSeesAVariableAsItIsNowOrSaysThatItCannot(String store) {
    KERNEL.run("int bar = 1;");
    KERNEL.run(store);
    KERNEL.run("int bar = 5;");
    assertThat(KERNEL.text("checks.getFirst().getAsInt()")).isEqualTo("5");
    assertThat(KERNEL.text("bar++; checks.getFirst().getAsInt()")).isEqualTo("6");

    KERNEL.run("long bar = 7;");
    assertThat(KERNEL.error("checks.getFirst().getAsInt()")).contains("checks");
  }

  @Test
  void aStoredLambdaNeverReachesAnEarlierMethodByWayOfAnother() {
    KERNEL.run("int inner() { return 1; } int outer() { return inner(); }");
    KERNEL.run(
        "var jobs = new HashMap<String, Object>(); jobs.put(\"a\", (IntSupplier) () -> outer());");
    KERNEL.run("int inner() { return 2; }");

    assertThat(KERNEL.error("((IntSupplier) jobs.get(\"a\")).getAsInt()"))
        .contains("earlier outer", "jobs");
  }

  @Test
  void fieldsThatTheCompilerAddsAreNoVariables() {
    String cell =
        """
        enum Suit { CUPS, COINS }
        int one() { assert true; return 1; }
        int two() { assert true; return 2; }
        var scorers = new ArrayList<ToIntFunction<Suit>>();
        scorers.add(suit -> { assert true; return switch (suit) { case CUPS -> one(); default -> two(); }; });
        var tally = new Object() { int seen = 4; };
        """;
    for (int run = 0; run < 2; run++) {
      assertThat(KERNEL.text(cell)).isEmpty();
      assertThat(KERNEL.text("scorers.getFirst().applyAsInt(Suit.COINS) + tally.seen"))
          .isEqualTo("6");
    }
  }

  @Test
  void aClassSaysWhenItsStaticFieldsAreNotWhatItsCellSuggests() {
    String tally = "class Tally { static int seen = 0; static void add() { seen += half(4); } }";
    KERNEL.run("int half(int n) { return n / 2; }");
    assertThat(KERNEL.text(tally + "class Fixed { static final int N = 1; int n = half(2); }"))
        .isEmpty();
    KERNEL.run("Tally.add();");
    assertThat(KERNEL.text("import java.time.format.*;\nTally.seen")).isEqualTo("2");
    assertThat(KERNEL.text(tally)).startsWith("Tally is unchanged");

    assertThat(KERNEL.text("int half(int n) { return n >> 1; }"))
        .contains("Tally", "started anew")
        .doesNotContain("Fixed");
    assertThat(KERNEL.text("Tally.add(); Tally.seen")).isEqualTo("2");
    assertThat(KERNEL.text("class Tally { static int seen = 9; }\nTally.seen")).isEqualTo("9");
  }

  @Test
  void aPerCentSignIsAMagicOnlyWhereAStatementStarts() {
    assertThat(KERNEL.text("char quote = '\"';\n\"\"\"\n%done\nx=%d \\\"\"\"\n  %%s\"\"\""))
        .isEqualTo("%done\nx=%d \"\"\"\n  %%s");
    assertThat(KERNEL.text("int three = 3; /*\n%note */ 7 // seven\n  %three")).isEqualTo("1");
    assertThat(KERNEL.text("%jars *.none\nList<String> none = %jars *.none\nnone")).isEqualTo("[]");
  }

  @Test
  void cellsThatWaitBehindAnErrorAreAborted() {
    KERNEL.run("int ran = 0;");
    String cells = "ran++;\nList.of().getFirst();\nran++;\nran++;";

    assertThat(KERNEL.queue(cells, true)).isEqualTo("ok error aborted aborted ok");
    assertThat(KERNEL.text("ran")).isEqualTo("1");
    assertThat(KERNEL.queue(cells, false)).isEqualTo("ok error ok ok ok");
  }

  @Test
  void aVariableDeclaredAgainLeavesThoseComputedFromIt() {
    KERNEL.run("var base = 2; var square = base * base;");
    KERNEL.run("var base = square + 1;");
    KERNEL.run("int base = base * 10;");

    assertThat(KERNEL.text("List.of(base, square)")).isEqualTo("[50, 4]");
    KERNEL.run("double base = base / 4.0;");
    assertThat(KERNEL.error("base")).startsWith("base is gone");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var share = 1.0 * List.<Double>of().getFirst();",
        "double share = nonsense();",
        "double other = List.<Double>of().getFirst(), share = other;"
      })
  void aFailedDeclarationLeavesNoZero(String again) {
    KERNEL.run("double share = 0.5;");

    assertThat(KERNEL.error(again)).isNotEmpty();
    assertThat(KERNEL.error("share + 1"))
        .startsWith("share is gone, because its declaration failed");
  }

  @Test
  void aDeclarationThatFailedCanBeRunAgainUnchanged() {
    KERNEL.run("var pile = new ArrayList<Integer>(); int top = 0; int peek() { return top; }");
    assertThat(KERNEL.error("int top = pile.getFirst();")).isNotEmpty();
    KERNEL.run("pile.add(3);");
    assertThat(KERNEL.text("int top = pile.getFirst();\nList.of(top, peek())")).isEqualTo("[3, 3]");
  }

  @Test
  void instancesOutliveARerunOfTheirRecordButNotAChange() {
    KERNEL.run("record Card(int number) {}");
    KERNEL.run("List<Card> hand = new ArrayList<>(); hand.add(new Card(7));");
    KERNEL.run("record Card(int number) {}");
    assertThat(KERNEL.text("hand.getFirst().number()")).isEqualTo("7");

    KERNEL.run("record Card(int number, String name) {}");
    assertThat(KERNEL.error("hand.size()")).startsWith("hand is gone");
  }

  @Test
  void classesInOneCellReferToEachOther() {
    KERNEL.run(
        """
        class Player { Team team; Player pick(boolean b) { return b ? new Lead() : new Guest(); } }
        class Team { List<Player> players = List.of(new Lead()); }
        class Lead extends Player {}
        class Guest extends Player {}
        """);

    assertThat(KERNEL.text("new Team().players.getFirst().pick(false) instanceof Guest"))
        .isEqualTo("true");
    assertThat(KERNEL.error("class Alone { Missing other; }"))
        .contains("Alone needs class Missing");
  }

  @Test
  void statementsRunOnceAndInOrderUpToAMistake() {
    KERNEL.run("var log = new StringBuilder();");

    assertThat(KERNEL.error("log.append(1);\nList.of().getFirst(); // empty\nlog.append(2);"))
        .startsWith("NoSuchElementException")
        .contains("at List.of().getFirst();")
        .doesNotContain("append");
    assertThat(KERNEL.error("log.append(3);\nlog.apend(4);\nlog.append(5);"))
        .startsWith("log.apend(4);\n   ^\ncannot find symbol");
    assertThat(KERNEL.text("if (log.isEmpty()) log.append(6);\nelse log.append(7);\nlog // done"))
        .isEqualTo("137");
    assertThat(KERNEL.text("System.out.print(1); display(2); System.out.print(3); display(4)"))
        .isEqualTo("1234");
  }

  @Test
  void aCellThatNeedsTheSourcesKeepsOnlyWhatItFinished() {
    String error =
        KERNEL.error(
            """
            var people = BuiltIn.study().of("human");
            var quoted = new ArrayList<String>();
            for (Row row : people) quoted.add(row.getString("clue"));
            """);

    assertThat(error).contains("make fetch");
    assertThat(KERNEL.text("people.rowCount()")).isEqualTo("420");
    assertThat(KERNEL.error("quoted.size()")).startsWith("quoted is gone");
  }

  @Test
  void aSummaryLeavesOutMissingValues() {
    KERNEL.run(
        """
        var gaps = Table.create(DoubleColumn.create("x", 1, Double.NaN, 4),
            StringColumn.create("code", "", "", "over"), IntColumn.create("k", new Integer[] {2, null, 4}));
        """);

    assertThat(KERNEL.text("gaps.column(0).summary()")).contains("| Count | 2 |", "| Mean | 2.5 |");
    assertThat(KERNEL.text("gaps.intColumn(2).summary()")).contains("| Mean | 3 |");
    assertThat(KERNEL.text("gaps.summary()"))
        .contains("| Count | 2 | 1 | 2 |", "| Mean | 2.5 |  | 3 |", "| Top |  | over |  |");
    assertThat(KERNEL.text("gaps.rowCount()")).isEqualTo("3");
    assertThat(KERNEL.text("BuiltIn.study().items().summary()")).contains("| Mean |");
  }

  @Test
  void tablesawsDefaultReaderIsRefused() {
    assertThat(KERNEL.error("Table.read().csv(\"any.csv\")")).contains("Tables.read");
    assertThat(
            KERNEL.text(
                "Table.read().csv(tech.tablesaw.io.csv.CsvReadOptions.builderFromString("
                    + "\"a\\n1\\n2\")).rowCount()"))
        .isEqualTo("2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"summarize(\"card\", count).by(\"words\")", "countBy(\"words\")"})
  void groupingByANumberGetsAdviceThatWorks(String grouping) {
    String error =
        KERNEL.error(
            "var items = Table.create(StringColumn.create(\"card\", \"a\", \"b\", \"c\"),"
                + " DoubleColumn.create(\"words\", 1, 2, 2)); items."
                + grouping);
    String advice = error.strip().lines().toList().getLast();

    assertThat(error).contains("groups by text and whole numbers only");
    assertThat(KERNEL.text(advice + "items." + grouping + ".rowCount()")).isEqualTo("2");
  }

  @Test
  void setsKeepTheirOrderBetweenKernels() throws Exception {
    String cell = "Set.copyOf(IntStream.range(0, 500).boxed().toList())";
    try (var other = new Console()) {
      assertThat(other.text(cell)).isEqualTo(KERNEL.text(cell));
    }
  }
}
