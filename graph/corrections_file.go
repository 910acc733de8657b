package graph

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// ErrCorrection marks a line that cannot be added to the corrections, or taken out of them.
var ErrCorrection = errors.New(CorrectionsFile + " is unchanged")

// Correction is a line of the corrections that is no comment.
type Correction struct {
	Line    string `json:"line"`
	Problem string `json:"problem"` // what was wrong with it when the graph was last linked
}

// Corrections returns the lines of the workspace's corrections, in their order.
func (db *DB) Corrections(ctx context.Context) ([]Correction, error) {
	text, err := db.correctionsInForce(ctx)
	if err != nil {
		return nil, err
	}
	stored, err := db.settings(ctx)
	if err != nil {
		return nil, err
	}
	state, err := db.conn().State(ctx)
	problems := map[string]string{} // by the line's text, since the file may have changed
	for i, line := range linesOf(stored.Corrections) {
		for _, problem := range state.Problems {
			if reason, found := strings.CutPrefix(problem, fmt.Sprintf("%s line %d: ", CorrectionsFile, i+1)); found {
				problems[strings.TrimSpace(line)] = reason
			}
		}
	}
	all := []Correction{}
	for _, line := range linesOf(text) {
		if line = strings.TrimSpace(line); len(corrections.Parse(line)) > 0 {
			all = append(all, Correction{Line: line, Problem: problems[line]})
		}
	}
	return all, err
}

// AddCorrection writes a line at the end of the workspace's corrections, where it has the last word. The next run applies it.
func (db *DB) AddCorrection(ctx context.Context, line string) error {
	line = strings.TrimSpace(line)
	parsed := corrections.Parse(line)
	if len(parsed) != 1 || strings.ContainsFunc(line, unicode.IsControl) {
		return fmt.Errorf("%w: a correction is one line of text", ErrCorrection)
	}
	if problems := parsed.Problems(); len(problems) > 0 {
		return fmt.Errorf("%w: %s", ErrCorrection, strings.TrimPrefix(problems[0], "line 1: "))
	}
	text, err := db.correctionsInForce(ctx)
	if err != nil {
		return err
	}
	if indexOfLine(linesOf(text), line) >= 0 {
		return fmt.Errorf("%w: it has that line already", ErrCorrection)
	}
	end := "\n"
	if strings.Contains(text, "\r\n") {
		end = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") && !strings.HasSuffix(text, "\r") {
		text += end
	}
	return db.writeCorrections(text + line + end)
}

// RemoveCorrection takes a line out of the workspace's corrections, and leaves all others as they are.
func (db *DB) RemoveCorrection(ctx context.Context, line string) error {
	text, err := db.correctionsInForce(ctx)
	if err != nil {
		return err
	}
	lines := linesOf(text)
	at := indexOfLine(lines, strings.TrimSpace(line))
	if at < 0 || len(corrections.Parse(line)) == 0 {
		return fmt.Errorf("%w: it has no such line", ErrCorrection)
	}
	return db.writeCorrections(strings.Join(slices.Delete(lines, at, at+1), ""))
}

// linesOf splits a text as corrections.Parse does, but keeps each line's end.
func linesOf(text string) (lines []string) {
	start := 0
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i:], "\r\n") || i == len(text)-1 {
			lines, start = append(lines, text[start:i+1]), i+1
		}
	}
	return lines
}

func indexOfLine(lines []string, line string) int {
	return slices.IndexFunc(lines, func(other string) bool { return strings.TrimSpace(other) == line })
}

// correctionsInForce returns the file's text. Without a file, a server of the user's own keeps the stored corrections,
// so a new file must begin with those.
func (db *DB) correctionsInForce(ctx context.Context) (string, error) {
	text, found, err := db.corrections()
	if err != nil || found || db.conn().Managed() {
		return text, err
	}
	stored, err := db.settings(ctx)
	if err != nil {
		return "", err
	}
	return stored.Corrections, os.MkdirAll(db.conn().Workspace(), 0o700)
}

// writeCorrections keeps the file's mode, and a link to a file elsewhere, such as in a repository.
func (db *DB) writeCorrections(text string) error {
	name, mode := db.correctionsFile(), fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	return disk.Stream(name, mode, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
