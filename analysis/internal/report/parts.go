package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/markergraph/markergraph/internal/stage"
)

// Part holds the details of some papers or markers, compressed. The script unpacks it when a view first needs it.
// Of n parts of a kind, the one with the number i holds the places i, i+n, i+2n and so on.
type Part struct{ Name, Text string }

// A part unpacks in a few milliseconds, and the folder of 100,000 papers has a few thousand files.
const (
	papersInPart  = 32
	markersInPart = 256
)

// PartsFor returns into how many parts the details of so many papers and markers go.
func PartsFor(papers, markers int) (ofPapers, ofMarkers int) {
	return (papers + papersInPart - 1) / papersInPart, (markers + markersInPart - 1) / markersInPart
}

// InPart returns those of a list that belong to one of so many parts.
func InPart[T any](list []T, part, parts int) (own []T) {
	for place := part; place < len(list); place += parts {
		own = append(own, list[place])
	}
	return own
}

// The names of parts begin with these.
const (
	papersPart  = "papers-"
	markersPart = "markers-"
)

// partOf packs the details of a part's papers or markers.
func partOf[T any](m *stage.Memory, kind string, number int, details []T) (Part, error) {
	text, err := encoded(m, details)
	return Part{Name: fmt.Sprint(kind, number), Text: text}, err
}

var partFile = regexp.MustCompile(`^(papers|markers)-\d+\.js$`)

// WriteFolder replaces the parts in a folder, and touches nothing else in it. Without parts, it removes a folder that is left empty.
// A part is a script, since a page that is opened from a disk may read no other file. It has the stamp of its page.
func WriteFolder(folder, stamp string, parts []Part) error {
	old, _ := os.ReadDir(folder) // if it cannot be read, writing will say why
	emptied := false
	for _, file := range old {
		if partFile.MatchString(file.Name()) {
			if err := os.Remove(filepath.Join(folder, file.Name())); err != nil {
				return err
			}
			emptied = true
		}
	}
	if len(parts) == 0 {
		if emptied {
			_ = os.Remove(folder) // it stays if it holds files of the user's
		}
		return nil
	}
	if err := os.Mkdir(folder, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	for _, part := range parts {
		script := fmt.Appendf(nil, "receivePart(%q, %q, \"%s\");\n", stamp, part.Name, part.Text)
		if err := os.WriteFile(filepath.Join(folder, part.Name+".js"), script, 0o644); err != nil {
			return err
		}
	}
	return nil
}
