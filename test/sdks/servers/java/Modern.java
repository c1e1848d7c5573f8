// One tool of the depot on the Java SDK's separate server for protocol 2026-07-28, which has no handshake.

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.Tool;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.modern.server.transport.HttpServletMcpTransport;
import io.modelcontextprotocol.modern.server.transport.StdioMcpTransport;
import java.util.List;
import java.util.Map;

public class Modern implements McpSyncToolRepository {
  static final Tool CITIES =
      Tool.builder("cities", Map.of("type", "object", "properties", Map.of()))
          .description("Lists the cities that have a depot.")
          .build();

  public ToolsPage list(McpRequestContext context, String cursor) {
    return ToolsPage.of(List.of(CITIES));
  }

  public McpSyncTool find(McpRequestContext context, String name) {
    var result = CallToolResult.builder().structuredContent(List.of("Oslo", "Kyoto")).build();
    return name.equals("cities") ? McpSyncTool.of(CITIES, (ignored, request) -> McpSyncResponse.result(result)) : null;
  }

  public static void main(String[] args) throws Exception {
    var server =
        McpServer.builder()
            .serverInfo(Implementation.builder("depot", "1.0.0").build())
            .feature(ToolsFeature.ofSync(new Modern()))
            .build();
    if (args.length == 0) new StdioMcpTransport(server, McpJsonDefaults.getMapper()).start().block();
    else Depot.listen(HttpServletMcpTransport.builder(server).endpoint("/mcp").build(), args[0]);
  }
}
