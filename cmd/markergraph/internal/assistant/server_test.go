package assistant

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/markergraph/markergraph/graph"
)

func connect(t *testing.T, open func(context.Context) (*graph.DB, error), o *mcp.ClientOptions) *mcp.ClientSession {
	t.Helper()
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	go func() { _ = Serve(t.Context(), Config{Open: open, In: serverIn, Out: serverOut}) }()
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, o)
	session, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: clientIn, Writer: clientOut}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestEveryFieldHasOneType(t *testing.T) {
	tools, err := connect(t, nil, nil).ListTools(t.Context(), nil)
	text, _ := json.Marshal(tools)
	if err != nil || strings.Contains(string(text), `"type":[`) || !strings.Contains(string(text), `"type":"array"`) {
		t.Errorf("%v: %s", err, text)
	}
}

func TestASlowStartSendsProgressAndAFailedOneLeavesCiteToTheAtlas(t *testing.T) {
	heard := make(chan struct{}, 10)
	failsLate := func(context.Context) (*graph.DB, error) {
		<-heard
		return nil, errors.New("/home/someone/neo4j/console.log ends with an error")
	}
	session := connect(t, failsLate, &mcp.ClientOptions{
		ProgressNotificationHandler: func(context.Context, *mcp.ProgressNotificationClientRequest) { heard <- struct{}{} },
	})
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{
		Name: "cite", Arguments: map[string]any{"names": []string{"ResNet"}}, Meta: mcp.Meta{"progressToken": "a"},
	})
	if err != nil {
		t.Fatal(err)
	}
	text := result.Content[0].(*mcp.TextContent).Text
	if !strings.Contains(text, "Deep Residual") || !strings.Contains(text, "atlas answers alone") || strings.Contains(text, "someone") {
		t.Error(text)
	}
}
