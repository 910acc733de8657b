// Package labels reads the files of labelled text that the models learn from and are scored on.
package labels

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/markergraph/markergraph/internal/marker"
)

// MaxLine is the longest line of a JSON lines file, in bytes.
const MaxLine = 32 << 20

// Document is a labelled text. A kind that Kinds does not list is unknown in it, not absent.
type Document struct {
	Name     string           `json:"doc"`
	Kinds    []marker.Kind    `json:"kinds"`
	Text     string           `json:"text"`
	Mentions []marker.Mention `json:"mentions"`
}

// Lines calls use with each line that is not blank, and its number.
func Lines(r io.Reader, use func(number int, line []byte) error) error {
	const byteOrderMark = "\ufeff"
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, MaxLine)
	number := 1
	for ; lines.Scan(); number++ {
		if line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte(byteOrderMark))); len(line) > 0 {
			if err := use(number, line); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than the limit of %d MB", number, MaxLine>>20)
	}
	return lines.Err()
}

// Each decodes every line of a JSON lines file.
func Each[T any](file string, use func(T) error) error {
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	err = Lines(f, func(_ int, line []byte) error {
		var value T
		if err := json.Unmarshal(line, &value); err != nil {
			return err
		}
		return use(value)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}

// Read returns the documents of label files. Without "kinds", a document labels all four.
func Read(files ...string) ([]Document, error) {
	var all []Document
	for _, file := range files {
		err := Each(file, func(d Document) error {
			err := d.tidy()
			all = append(all, d)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// tidy keeps the mentions of the document's kinds, sorts them with the outer of nested ones first, and checks them.
func (d *Document) tidy() error {
	if d.Text == "" {
		return errors.New(`it has no "text"`)
	}
	if d.Kinds == nil {
		d.Kinds = []marker.Kind{marker.Method, marker.Dataset, marker.Metric, marker.Task}
	}
	d.Mentions = slices.DeleteFunc(d.Mentions, func(m marker.Mention) bool { return !slices.Contains(d.Kinds, m.Kind) })
	slices.SortFunc(d.Mentions, func(a, b marker.Mention) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	for _, m := range d.Mentions {
		if m.Start < 0 || m.End <= m.Start || m.End > len(d.Text) || !utf8.ValidString(d.Text[m.Start:m.End]) {
			return fmt.Errorf("the mention from %d to %d is no part of the text; offsets count UTF-8 bytes", m.Start, m.End)
		}
	}
	return nil
}

// Lower returns the document with the letters A to Z in lower case, which keeps its offsets.
func (d Document) Lower() Document {
	text := []byte(d.Text)
	for i, b := range text {
		if 'A' <= b && b <= 'Z' {
			text[i] = b - 'A' + 'a'
		}
	}
	d.Text = string(text)
	return d
}

// Text is a paper's prose, as `markergraph train text` writes it.
type Text struct {
	Name     string              `json:"doc"`
	Text     string              `json:"text"`               // a sentence a line
	Chapters map[string][]string `json:"chapters"`           // paragraphs under headings that settle their chapter
	Nameless []Span              `json:"nameless,omitempty"` // the formulas and example prompts in Text, in order
}

// Span is some bytes of a text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}
