package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(sh|text)\n(.*?)```")
	shellWord = regexp.MustCompile(`"[^"]*"|#.*|\S+`)
)

// walkThrough runs the commands of docs/survey.md on the sample, and returns the files that they write.
// Each line of a text block must be one that the commands before it printed.
func walkThrough(t *testing.T) (files map[string]string) {
	page, err := os.ReadFile("../../docs/survey.md")
	check(t, err)
	files, printed := map[string]string{}, ""
	for _, block := range codeBlock.FindAllStringSubmatch(string(page), -1) {
		if block[1] == "sh" {
			printed = ""
		}
		for line := range strings.Lines(block[2]) {
			switch {
			case block[1] == "text" && line != "…\n" && !strings.Contains("\n"+printed, "\n"+line):
				t.Errorf("the page shows the line %q, but the commands print:\n%s", line, printed)
			case block[1] == "sh" && strings.HasPrefix(line, "markergraph "):
				printed += runLine(t, line, files)
			}
		}
	}
	return files
}

// runLine runs a command as a shell would, and returns what is left for the terminal.
func runLine(t *testing.T, line string, files map[string]string) string {
	t.Helper()
	line, file, redirected := strings.Cut(line, " > ")
	var args []string
	for _, word := range shellWord.FindAllString(line, -1)[1:] {
		if !strings.HasPrefix(word, "#") {
			args = append(args, strings.Replace(strings.Trim(word, `"`), "testdata/papers", sample, 1))
		}
	}
	code, out, messages := call(t.Context(), "", args...)
	if code != 0 || out == "" || strings.Contains(messages, "The table is empty") {
		t.Fatalf("%s: exit %d:\n%s%s", line, code, out, messages)
	}
	if redirected {
		files[strings.Fields(file)[0]], out = out, ""
	}
	return out + messages
}

func expectWalkThrough(t *testing.T) {
	files := walkThrough(t)
	cited := regexp.MustCompile(`\\cite\{(.*?)\}`).FindAllStringSubmatch(files["table.tex"], -1)
	for _, key := range cited {
		if !strings.Contains(files["refs.bib"], "{"+key[1]+",") {
			t.Errorf("the table cites %s, which the bibliography lacks", key[1])
		}
	}
	if len(cited) == 0 || !strings.Contains(files["trend.svg"], "<svg") {
		t.Errorf("the walk-through wrote no table or no chart: %q", files)
	}
}
