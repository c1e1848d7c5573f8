// The depot on the official Java SDK. With a port it serves Streamable HTTP, and otherwise stdio.

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import jakarta.servlet.Servlet;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.apache.catalina.startup.Tomcat;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.mcp.annotation.McpArg;
import org.springframework.ai.mcp.annotation.McpPrompt;
import org.springframework.ai.mcp.annotation.McpResource;
import org.springframework.ai.mcp.annotation.McpTool;
import org.springframework.ai.mcp.annotation.McpTool.McpAnnotations;
import org.springframework.ai.mcp.annotation.McpToolParam;
import org.springframework.ai.mcp.annotation.spring.SyncMcpAnnotationProviders;

public class Depot {
  public enum Speed { standard, express }

  public record Address(String city, @Nullable Integer floor) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Card.class, name = "card"),
    @JsonSubTypes.Type(value = Invoice.class, name = "invoice")
  })
  public sealed interface Payment {}

  public record Card(String last4) implements Payment {}

  public record Invoice(int days) implements Payment {}

  public record Box(String label, @JsonProperty(required = false) List<Box> inside) {}

  public record Stock(long count, Instant checked, List<String> shelves, Address home) {}

  @McpTool(description = "Describes a shipment as the server understood it.", annotations = @McpAnnotations(readOnlyHint = true, destructiveHint = false))
  public Map<String, Object> ship(
      @McpToolParam(description = "The parcel's number") long id,
      Address to,
      @McpToolParam(required = false) Speed speed,
      @McpToolParam(required = false) String note,
      @McpToolParam(required = false) Address sender,
      @McpToolParam(required = false) Payment payment,
      @McpToolParam(required = false) Set<String> tags,
      @McpToolParam(required = false) Map<String, Integer> counts,
      @McpToolParam(required = false) Instant due,
      @McpToolParam(required = false) LocalDate day,
      @McpToolParam(required = false) byte[] label,
      @McpToolParam(required = false) Object extra,
      @McpToolParam(required = false) double[] position,
      @McpToolParam(required = false) BigDecimal price,
      @McpToolParam(required = false) UUID order,
      @McpToolParam(required = false) Box box,
      @McpToolParam(required = false) Boolean fragile) {
    var names = "id to speed note sender payment tags counts due day label extra position price order box fragile".split(" ");
    Object[] values = {id, to, speed, note, sender, payment, tags, counts, due, day, label, extra, position, price, order, box, fragile};
    var understood = new LinkedHashMap<String, Object>();
    for (int i = 0; i < names.length; i++) understood.put(names[i], values[i]);
    understood.values().removeIf(Objects::isNull);
    return understood;
  }

  @McpTool(description = "Counts the parcels in the depot.", generateOutputSchema = true, annotations = @McpAnnotations(readOnlyHint = true, destructiveHint = false))
  public Stock stock() {
    return new Stock(3, Instant.parse("2026-01-02T03:04:05Z"), List.of(), new Address("Oslo", 2));
  }

  @McpTool(description = "Lists the cities that have a depot.", generateOutputSchema = true, annotations = @McpAnnotations(readOnlyHint = true, destructiveHint = false))
  public List<String> cities() {
    return List.of("Oslo", "Kyoto");
  }

  @McpTool(description = "Finds a parcel by its code.", annotations = @McpAnnotations(readOnlyHint = true, destructiveHint = false))
  public String track(String code) {
    throw new IllegalArgumentException("No parcel has the code " + code);
  }

  @McpResource(uri = "depot://hours", name = "hours", description = "When the depot is open.")
  public String hours() {
    return "9 to 5";
  }

  @McpResource(uri = "depot://parcels/{code}", name = "parcel", description = "One parcel.")
  public String parcel(String code) {
    return "Parcel " + code;
  }

  @McpPrompt(name = "apology", description = "Apologises for a late parcel.")
  public String apology(@McpArg(name = "customer", required = true) String customer) {
    return "Apologise to " + customer;
  }

  static void serve(McpServer.SyncSpecification<?> server) {
    List<Object> depot = List.of(new Depot());
    server
        .serverInfo("depot", "1.0.0")
        .tools(SyncMcpAnnotationProviders.toolSpecifications(depot))
        .resources(SyncMcpAnnotationProviders.resourceSpecifications(depot))
        .resourceTemplates(SyncMcpAnnotationProviders.resourceTemplateSpecifications(depot))
        .prompts(SyncMcpAnnotationProviders.promptSpecifications(depot))
        .build();
  }

  public static void main(String[] args) throws Exception {
    if (args.length == 0) {
      serve(McpServer.sync(new StdioServerTransportProvider(McpJsonDefaults.getMapper())));
      return;
    }
    var servlet = HttpServletStreamableServerTransportProvider.builder().mcpEndpoint("/mcp").build();
    serve(McpServer.sync(servlet));
    listen(servlet, args[0]);
  }

  static void listen(Servlet servlet, String port) throws Exception {
    var tomcat = new Tomcat();
    tomcat.setBaseDir("tomcat");
    tomcat.setPort(Integer.parseInt(port));
    tomcat.getConnector().setProperty("address", "127.0.0.1");
    var context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "mcp", servlet).setAsyncSupported(true);
    context.addServletMappingDecoded("/*", "mcp");
    tomcat.start();
    tomcat.getServer().await();
  }
}
