package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// baselineFile holds the figures of the committed code, so that a change moves them in the open.
const baselineFile = "tools/accuracy/baseline.txt"

// A section is the figures of one measure.
type section struct {
	name, about string
	figures     []figure
}

func (s section) String() string {
	var text strings.Builder
	text.WriteString(s.name + ": " + s.about + "\n")
	for _, f := range s.figures {
		text.WriteString(f.String())
	}
	return text.String()
}

// A baseline is the tool's output, by measure.
type baseline map[string]section

// readBaseline returns an empty baseline if there is no such file.
func readBaseline(file string) (baseline, error) {
	content, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	b := baseline{}
	var s section
	for line := range strings.Lines(string(content)) {
		text := strings.TrimSpace(line)
		label, value, isFigure := strings.Cut(text, labelEnd)
		name, about, isHead := strings.Cut(text, ": ")
		switch indented := strings.HasPrefix(line, " "); {
		case text == "":
			continue
		case indented && isFigure && s.name != "":
			s.figures = append(s.figures, figure{label: label, value: strings.TrimSpace(value)})
		case !indented && isHead:
			s = section{name: name, about: about}
		default:
			return nil, fmt.Errorf("%s: %q is neither a measure nor a figure", file, text)
		}
		b[s.name] = s
	}
	return b, nil
}

// write leaves out the sections of measures that no longer exist.
func (b baseline) write(file string) error {
	var sections []string
	for _, m := range allMeasures() {
		if s, measured := b[m.name]; measured {
			sections = append(sections, s.String())
		}
	}
	return os.WriteFile(file, []byte(strings.Join(sections, "\n")), 0o644)
}

// moved returns the figures of a measure that differ from the baseline's, each with its old and its new value.
func (b baseline) moved(name string, now []figure) (moved []figure) {
	const absent = "none"
	before := b[name].figures
	valueIn := func(figures []figure, label string) string {
		if i := slices.IndexFunc(figures, func(f figure) bool { return f.label == label }); i >= 0 {
			return figures[i].value
		}
		return absent
	}
	gone := slices.DeleteFunc(slices.Clone(before), func(f figure) bool { return valueIn(now, f.label) != absent })
	for _, f := range slices.Concat(now, gone) {
		if was, is := valueIn(before, f.label), valueIn(now, f.label); was != is {
			moved = append(moved, figure{label: f.label, value: was + " -> " + is})
		}
	}
	return moved
}
