package ambiguity.tool.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ambiguity.data.InputException;
import ambiguity.data.Pin;
import ambiguity.data.Upstream;
import ambiguity.tool.model.Connection;
import ambiguity.tool.model.Model;
import ambiguity.tool.model.Request;
import ambiguity.tool.model.Server;
import ambiguity.tool.model.StubServer.Response;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
  private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

  @TempDir Path folder;
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private final AtomicInteger tunnels = new AtomicInteger();

  // Only the choice is tested here: nothing connects to these names.
  @ParameterizedTest
  @CsvSource({
    "https://api.example.org/v1,    '',                     secure",
    "http://api.example.org/v1,     '',                     plain",
    "http://localhost:8080/v1,      '',                     ''",
    "https://api.example.org/v1,    'a.test, .EXAMPLE.org', ''",
    "https://example.org:8443/v1,   example.org:8443,       ''",
    "https://not-example.org/v1,    example.org,            secure",
    "https://api.example.org/v1,    *,                      ''"
  })
  void choosesTheProxy(URI address, String exempt, String proxy) {
    var network =
        new Network(
            Map.of("HTTPS_PROXY", "secure:1", "http_proxy", "http://plain/", "no_proxy", exempt));
    assertThat(network.proxy(address).map(URI::getHost).orElse("")).isEqualTo(proxy);
  }

  @Test
  void refusesAProxyThatItCannotUseWithoutRepeatingIt() {
    var network = new Network(Map.of("https_proxy", "socks5://me:secret@127.0.0.1:1"));
    assertThatThrownBy(() -> network.proxy(URI.create("https://127.0.0.1:1")))
        .hasMessageContaining("https_proxy")
        .hasMessageNotContaining("secret");
  }

  @Test
  void modelsAndFetchingUseTheProxyAndTheCertificatesOfTheEnvironment() throws Exception {
    HttpsServer server = selfSignedServer();
    try (var proxy = new ServerSocket(0, 0, LOOPBACK)) {
      int port = server.getAddress().getPort();
      inBackground(() -> serve(proxy, port));
      String url = "https://127.0.0.1:" + port;
      String clients = Clients.class.getName();
      String classes = System.getProperty("java.class.path");

      assertThat(run(Map.of(), "java", "-cp", classes, clients, url)).contains("not trusted");
      assertThat(asked).isEmpty();

      var environment =
          Map.of(
              "SSL_CERT_FILE",
              "server.pem",
              "https_proxy",
              "http://me:p%40ss@127.0.0.1:" + proxy.getLocalPort());
      String printed = run(environment, "java", "-cp", classes, clients, url);
      assertThat(printed).contains("text=hi");
      assertThat(asked).as(printed).contains("/v1/chat/completions", "/toy/info/refs");
      assertThat(tunnels).hasValueGreaterThanOrEqualTo(2);
    } finally {
      server.stop(0);
    }
  }

  /** Asks a model and fetches, in a process with an environment of its own. */
  static final class Clients {
    private Clients() {}

    static void main(String[] args) {
      var server = new Server(args[0] + "/v1", "", Duration.ofSeconds(60), 0, _ -> {});
      var connection = new Connection(server, "stub", 1, _ -> {});
      try (var model = new Model("stub", Path.of("log.jsonl"), Map.of(), connection, _ -> {})) {
        System.out.println(model.ask(List.of(Request.chat("hello"))));
        var blobs = new TreeMap<>(Map.of("a", "0".repeat(40)));
        var pin = new Pin("toy", args[0] + "/toy", "0".repeat(40), "", "", blobs);
        Fetch.fromGit(new Upstream(pin, Path.of("toy").toAbsolutePath()));
      } catch (InputException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  private String run(Map<String, String> environment, String tool, String... args)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(args));
    command.addFirst(Path.of(System.getProperty("java.home"), "bin", tool).toString());
    var process = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    process.environment().clear();
    process.environment().putAll(environment);
    return new String(process.start().getInputStream().readAllBytes(), UTF_8);
  }

  private HttpsServer selfSignedServer() throws Exception {
    String store = " -keystore server.p12 -storepass secret -alias server";
    String make = "-genkeypair -keyalg EC -dname CN=stub -ext san=ip:127.0.0.1";
    run(Map.of(), "keytool", (make + store).split(" "));
    run(Map.of(), "keytool", ("-exportcert -rfc -file server.pem" + store).split(" "));
    char[] password = "secret".toCharArray();
    var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(folder.resolve("server.p12").toFile(), password), password);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    HttpsServer server = HttpsServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            asked.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(Response.chat("hi").body().getBytes(UTF_8));
          }
        });
    server.start();
    return server;
  }

  /** A proxy that wants the password me:p@ss, and leads only to this port. Closing it ends it. */
  private long serve(ServerSocket proxy, int port) throws IOException {
    while (true) {
      Socket client = proxy.accept();
      inBackground(() -> tunnel(client, port));
    }
  }

  private long tunnel(Socket client, int port) throws IOException {
    try (client) {
      var lines = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8)).lines();
      List<String> head = lines.takeWhile(line -> !line.isEmpty()).toList();
      boolean known = head.stream().anyMatch(line -> line.endsWith(": Basic bWU6cEBzcw=="));
      String status =
          known
              ? "200 OK"
              : "407 Who\r\nProxy-Authenticate: Basic realm=\"x\"\r\nConnection: close";
      client.getOutputStream().write(("HTTP/1.1 " + status + "\r\n\r\n").getBytes(UTF_8));
      if (!known) {
        return 0;
      }
      tunnels.incrementAndGet();
      try (var server = new Socket(LOOPBACK, port)) {
        inBackground(() -> server.getInputStream().transferTo(client.getOutputStream()));
        return client.getInputStream().transferTo(server.getOutputStream());
      }
    }
  }

  private static void inBackground(Callable<Long> work) {
    Thread.startVirtualThread(new FutureTask<>(work));
  }
}
