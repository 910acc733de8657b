package labels

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func read(t *testing.T, content string) ([]Document, error) {
	file := filepath.Join(t.TempDir(), "labels.jsonl")
	if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return Read(file)
}

func TestReadSortsAndKeepsTheLabelledKinds(t *testing.T) {
	const mentions = `"text": "Zorb Net F1", "mentions": [{"start": 9, "end": 11, "kind": "metric"},` +
		`{"start": 0, "end": 4, "kind": "method"}, {"start": 0, "end": 8, "kind": "method"}]`
	got, err := read(t, "\ufeff{"+mentions+"}\r\n \r\n{"+mentions+`, "doc": "b", "kinds": ["metric"]}`)
	const want = "[{ [method dataset metric task] Zorb Net F1 [{0 8 method} {0 4 method} {9 11 metric}]} " +
		"{b [metric] Zorb Net F1 [{9 11 metric}]}]"
	if err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestABadLineIsNamed(t *testing.T) {
	span := func(start, end int) string {
		return fmt.Sprintf(`{"text": "né", "mentions": [{"start": %d, "end": %d, "kind": "task"}]}`, start, end)
	}
	for line, want := range map[string]string{
		`{"doc": "a"}`:                     `line 3: it has no "text"`,
		`{"text": "a"`:                     "line 3: unexpected end",
		`{"text": "a", "kinds": ["tool"]}`: `line 3: unknown kind "tool"`,
		span(-1, 1):                        "line 3: the mention from -1 to 1",
		span(1, 1):                         "line 3: the mention from 1 to 1",
		span(0, 2):                         "line 3: the mention from 0 to 2",
		span(0, 4):                         "line 3: the mention from 0 to 4",
		strings.Repeat("a", MaxLine+1):     "line 3 is longer than the limit of 32 MB",
	} {
		if _, err := read(t, span(0, 3)+"\n\n"+line); err == nil || !strings.Contains(err.Error(), "labels.jsonl: "+want) {
			t.Errorf("%.80s: got %v, want %s", line, err, want)
		}
	}
}

func TestLowerKeepsOffsets(t *testing.T) {
	if got := (Document{Text: "@AZ[ İÉ"}).Lower().Text; got != "@az[ İÉ" {
		t.Error(got)
	}
}
