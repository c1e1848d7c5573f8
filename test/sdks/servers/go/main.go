// The depot on the official Go SDK. With a port it serves Streamable HTTP, and otherwise stdio.
// A second argument makes HTTP stateless, which this SDK needs for protocol 2026-07-28.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"path"
	"reflect"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type Speed string

type Address struct {
	City  string `json:"city"`
	Floor *uint8 `json:"floor,omitempty"`
}

type Shipment struct {
	ID       uint64           `json:"id" jsonschema:"The parcel's number"`
	To       Address          `json:"to"`
	Speed    Speed            `json:"speed,omitempty"`
	Note     *string          `json:"note,omitempty"`
	Sender   *Address         `json:"sender,omitempty"`
	Tags     []string         `json:"tags,omitempty"`
	Counts   map[string]int32 `json:"counts,omitempty"`
	Due      *time.Time       `json:"due,omitempty"`
	Label    []byte           `json:"label,omitempty"`
	Extra    any              `json:"extra,omitempty"`
	Options  map[string]any   `json:"options,omitempty"`
	Position [2]float64       `json:"position,omitzero"`
	Fragile  bool             `json:"fragile,omitempty"`
}

type Stock struct {
	Count   uint32    `json:"count"`
	Checked time.Time `json:"checked"`
	Shelves []string  `json:"shelves"`
	Home    *Address  `json:"home"`
}

type Query struct {
	Code string `json:"code"`
}

func ship(_ context.Context, _ *mcp.CallToolRequest, in Shipment) (*mcp.CallToolResult, any, error) {
	text, err := json.Marshal(in)
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(text)}}}, nil, err
}

func stock(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, Stock, error) {
	return nil, Stock{Count: 3, Checked: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)}, nil
}

func cities(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, []string, error) {
	return nil, []string{"Oslo", "Kyoto"}, nil
}

func track(_ context.Context, _ *mcp.CallToolRequest, in Query) (*mcp.CallToolResult, any, error) {
	return nil, nil, fmt.Errorf("No parcel has the code %s", in.Code)
}

func reading(text func(uri string) string) mcp.ResourceHandler {
	return func(_ context.Context, req *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		uri := req.Params.URI
		return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: uri, Text: text(uri)}}}, nil
	}
}

func apology(_ context.Context, req *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
	content := &mcp.TextContent{Text: "Apologise to " + req.Params.Arguments["customer"]}
	return &mcp.GetPromptResult{Messages: []*mcp.PromptMessage{{Role: "user", Content: content}}}, nil
}

func tool(name, description string) *mcp.Tool {
	return &mcp.Tool{Name: name, Description: description, Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true}}
}

func main() {
	// Go has no enums, so a named type gets its values here.
	shipment, err := jsonschema.For[Shipment](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[Speed](): {Type: "string", Enum: []any{"standard", "express"}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	shipTool := tool("ship", "Describes a shipment as the server understood it.")
	shipTool.InputSchema = shipment

	server := mcp.NewServer(&mcp.Implementation{Name: "depot", Version: "1.0.0"}, nil)
	mcp.AddTool(server, shipTool, ship)
	mcp.AddTool(server, tool("stock", "Counts the parcels in the depot."), stock)
	mcp.AddTool(server, tool("cities", "Lists the cities that have a depot."), cities)
	mcp.AddTool(server, tool("track", "Finds a parcel by its code."), track)
	server.AddResource(
		&mcp.Resource{Name: "hours", URI: "depot://hours", Description: "When the depot is open.", MIMEType: "text/plain"},
		reading(func(string) string { return "9 to 5" }))
	server.AddResourceTemplate(
		&mcp.ResourceTemplate{Name: "parcel", URITemplate: "depot://parcels/{code}", Description: "One parcel.", MIMEType: "text/plain"},
		reading(func(uri string) string { return "Parcel " + path.Base(uri) }))
	server.AddPrompt(
		&mcp.Prompt{Name: "apology", Description: "Apologises for a late parcel.", Arguments: []*mcp.PromptArgument{{Name: "customer", Required: true}}},
		apology)

	if len(os.Args) == 1 {
		err = server.Run(context.Background(), &mcp.StdioTransport{})
	} else {
		options := &mcp.StreamableHTTPOptions{Stateless: len(os.Args) > 2}
		http.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options))
		err = http.ListenAndServe("127.0.0.1:"+os.Args[1], nil)
	}
	if err != nil {
		log.Fatal(err)
	}
}
