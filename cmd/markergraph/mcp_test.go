package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// assistantOf starts the program as an assistant does.
func assistantOf(t testing.TB, workspace string) *mcp.ClientSession {
	t.Helper()
	program := exec.Command(os.Args[0], "mcp", "--data", workspace)
	program.Env = append(os.Environ(), asProgram+"=1")
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil)
	session, err := client.Connect(t.Context(), &mcp.CommandTransport{Command: program}, nil)
	check(t, err)
	t.Cleanup(func() { check(t, session.Close()) }) // it fails unless the program exits with 0
	return session
}

type toolCall struct {
	tool, arguments, pattern string
	fails                    bool
}

func (c toolCall) expect(t *testing.T, session *mcp.ClientSession) {
	t.Helper()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: c.tool, Arguments: json.RawMessage(c.arguments)})
	check(t, err)
	const small = 8000 // bytes
	text := result.Content[0].(*mcp.TextContent).Text
	if root, _ := filepath.Abs("../.."); strings.Contains(text, root) || strings.Contains(text, os.TempDir()+"/") {
		t.Errorf("%s %s gives a local path:\n%s", c.tool, c.arguments, text)
	}
	if result.IsError != c.fails || !regexp.MustCompile("(?s)"+c.pattern).MatchString(text) || len(text) > small {
		t.Errorf("%s %s: want %q, and got %d bytes:\n%s", c.tool, c.arguments, c.pattern, len(text), text)
	}
}

// toolCalls have a call of every tool.
var toolCalls = []toolCall{
	{tool: "trace", arguments: `{"names": ["AeroBirds", "HawkNot"]}`, pattern: `did you mean HawkNet.*"sentence":.*"origin_title":"HawkNet`},
	{tool: "trace", arguments: `{"names": ["HawkNot"]}`, pattern: `did you mean HawkNet`, fails: true},
	{tool: "cite", arguments: `{"names": ["AeroBirds"]}`, pattern: `@inproceedings\{sample-hawknet,.*"source":"collection"`},
	{tool: "papers", arguments: `{"using": ["AeroBirds"], "limit": 2}`, pattern: `"more":4.*"evidence":"We evaluate on the AeroBirds`},
	{tool: "papers", arguments: `{"about": "drones", "no_surveys": true}`, pattern: `Chosen: 1 of 15.*MerlinDet`},
	{tool: "papers", arguments: `{"year": 2020}`, pattern: `year`, fails: true},
	{tool: "paper", arguments: `{"paper": "CondorDet"}`, pattern: `"name":"CondorDet"[^}]*"page":1,"role":"proposed".*"scores".*"similar"`},
	{tool: "compare", arguments: `{"papers": ["KiteNet"]}`, pattern: `"baselines":\["HawkNet"\]`},
	{tool: "compare", arguments: `{"matrix": "dataset", "from": 2021}`, pattern: `"HarborCam":true`},
	{tool: "trend", arguments: `{"names": ["AeroBirds"], "to": 2015}`, pattern: `"of":1,"papers":1,"share":1,"year":2015`},
	{tool: "top", arguments: `{"with": "AeroBirds", "kind": "method"}`, pattern: `"name":"GlideGrad"`},
	{tool: "top", arguments: `{"kind": "model"}`, pattern: `the kind is method`, fails: true},
	{tool: "top", arguments: `{"types": ["optimizer"], "to": 2016}`, pattern: `"name":"GlideGrad"`},
	{tool: "institutions", arguments: `{"by": "sector"}`, pattern: `"papers":15,"sector":"academia"`},
	{tool: "leaderboard", arguments: `{"dataset": "HarborCam"}`, pattern: `"method":"CondorDet"[^}]*"page":\d[^}]*"rank":1`},
	{tool: "benchmarks", arguments: `{"task": "object detection"}`,
		pattern: `"key":"harborcam/object-detection/map"[^}]*"leader":"CondorDet"`},
	{tool: "baselines", arguments: `{"datasets": ["HarborCam", "AeroBirds"]}`, pattern: `"method":"MerlinDet"`},
	{tool: "lineage", arguments: `{"method": "KiteNet", "depth": 1}`, pattern: `"rows"`},
	{tool: "roadmap", arguments: `{"method": "KiteNet"}`, pattern: `"from":"HawkNet"`},
	{tool: "changes", arguments: `{"since": "yesterday"}`, pattern: `"kind":"paper".*"kind":"marker"`},
	{tool: "missing", arguments: `{}`, pattern: `GlideGrad: A Gentle`},
}

// expectTools drives the server on the sample, with the client of the protocol's own SDK.
func expectTools(t *testing.T) {
	session, called := assistantOf(t, testdb.Config.Dir), map[string]bool{}
	for _, c := range toolCalls {
		c.expect(t, session)
		called[c.tool] = true
	}
	for tool, err := range session.Tools(t.Context(), nil) {
		check(t, err)
		if !called[tool.Name] || !tool.Annotations.ReadOnlyHint {
			t.Errorf("%s has no call in toolCalls, or is not read-only", tool.Name)
		}
	}
}

func TestAnAssistantWithoutAWorkspaceGetsOnlyTheAtlas(t *testing.T) {
	absent := filepath.Join(t.TempDir(), "absent")
	toolCall{tool: "cite", arguments: `{"names": ["ResNet"]}`, pattern: "ResNet", fails: true}.expect(t, assistantOf(t, absent))
	t.Setenv("MARKERGRAPH_ATLAS", "") // the tests' is none
	session := assistantOf(t, absent)
	toolCall{tool: "papers", arguments: `{}`, pattern: "has no database yet", fails: true}.expect(t, session)
	toolCall{tool: "cite", arguments: `{"names": ["ResNet"]}`, pattern: `"source":"atlas"`}.expect(t, session)
	if _, err := os.Stat(absent); err == nil {
		t.Error("a workspace was made")
	}
}
