package main

import (
	"strings"
	"testing"
)

func TestTheREADMENamesTheGoThatIsNeeded(t *testing.T) {
	_, rest, _ := strings.Cut(contentOf(t, "../../go.mod"), "\ngo ")
	version, _, _ := strings.Cut(rest, "\n")
	if version == "" || !strings.Contains(contentOf(t, "../../README.md"), "Go "+version) {
		t.Errorf("it does not name Go %s", version)
	}
}
