// Package atlas holds the well-founded origins of a large collection in a small file, to answer where there is no collection,
// or where its votes are thin. One is built in. It knows no database.
//
// The file is text, compressed with Zstandard. After a first line that names the format, each line is a work and the names that it
// introduced, in three parts between tabs: the keys of those names, the title, and the rest as JSON. So a look-up decodes only the
// lines that it needs. A line without a title holds a name for which papers agree on no origin.
package atlas

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/klauspost/compress/zstd"
	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

//go:embed builtin.atlas
var builtin []byte

const (
	// None is the name of an atlas that knows nothing.
	None = "none"

	formatLine = "markergraph atlas 1\n"
	maxBytes   = 1 << 30
)

// Sense is one thing that a name stands for.
type Sense struct {
	Name   string `json:"name"`
	Kind   string `json:"kind"`
	Papers int    `json:"papers"` // that use it
	Votes  int    `json:"votes,omitempty"`
	// Disputed says that other works have nearly as many votes, and that the name in its title chose the origin.
	Disputed bool `json:"disputed,omitempty"`
	// Year is when it is used: the mean of its users' years, in which recent ones weigh more. Older atlases lack it.
	Year int `json:"year,omitempty"`
	// Spelled counts the papers that write it as each of its Keys.
	Spelled []int `json:"spelled"`
	// Company is the keys of the names that its users use more than other papers do. They stand for its subject.
	Company string `json:"company,omitempty"`

	Weight float64    `json:"-"` // how likely it is to be meant by the name that found it, relative to the other senses
	Keys   []string   `json:"-"`
	Origin *bib.Entry `json:"-"` // nil if papers agree on none
}

// record is the JSON of a line.
type record struct {
	bib.Entry
	Senses []Sense `json:"senses"`
}

// Atlas is an opened file. Several goroutines may use it.
type Atlas struct {
	lines   []string
	asked   atomic.Int64
	byKey   func() map[string][]int32
	byTitle func() map[string][]int32
}

var opened sync.Map

// Open returns the atlas in a file, the built-in one for "", or an empty one for None. It reads each file once.
func Open(file string) (*Atlas, error) {
	if a, done := opened.Load(file); done {
		return a.(*Atlas), nil
	}
	a, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("the atlas %s: %w", file, err)
	}
	opened.Store(file, a)
	return a, nil
}

// Stamp stands for the atlas that Open would find under a name now.
type Stamp struct {
	File          string
	size, changed int64
}

// StampOf takes what Open does.
func StampOf(file string) Stamp {
	if info, err := os.Stat(file); err == nil {
		return Stamp{File: file, size: info.Size(), changed: info.ModTime().UnixNano()}
	}
	return Stamp{File: file}
}

func read(file string) (*Atlas, error) {
	switch file {
	case None:
		return index(""), nil
	case "":
		return Parse(builtin)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, errors.Unwrap(err) // without the file's name
	}
	return Parse(data)
}

// Parse reads what Make has made.
func Parse(data []byte) (*Atlas, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxBytes), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	text, err := decoder.DecodeAll(data, nil)
	lines, known := strings.CutPrefix(unsafe.String(unsafe.SliceData(text), len(text)), formatLine) // a copy would slow every answer
	if err != nil || !known {
		return nil, errors.New("it is damaged, or was not made by this release's `markergraph atlas`")
	}
	return index(lines), nil
}

func index(text string) *Atlas {
	a := &Atlas{lines: strings.Split(text, "\n")}
	a.byKey = sync.OnceValue(func() map[string][]int32 {
		return a.indexBy(func(keys, _ string) []string { return splitKeys(keys) })
	})
	a.byTitle = sync.OnceValue(func() map[string][]int32 {
		return a.indexBy(func(_, text string) []string { return strings.Fields(title.Key(text)) })
	})
	return a
}

func (a *Atlas) indexBy(keysOf func(keys, title string) []string) map[string][]int32 {
	index := make(map[string][]int32, 2*len(a.lines))
	for i, line := range a.lines {
		keys, title, _ := parts(line)
		for _, key := range keysOf(keys, title) {
			if lines := index[key]; len(lines) == 0 || lines[len(lines)-1] != int32(i) {
				index[key] = append(lines, int32(i))
			}
		}
	}
	return index
}

// Index does ahead of time what many questions would wait for.
func (a *Atlas) Index() {
	a.byKey()
	a.byTitle()
	a.asked.Add(scanned)
}

// scanned is how many keys are sought line by line. That is quicker than making the index, which only many questions repay.
const scanned = 40

// linesWith returns the lines that have a key.
func (a *Atlas) linesWith(key string) (found []int32) {
	if key == "" || a.asked.Add(1) > scanned {
		return a.byKey()[key]
	}
	for i, line := range a.lines {
		keys, _, _ := strings.Cut(line, "\t")
		if strings.Contains(keys, key) && slices.Contains(splitKeys(keys), key) {
			found = append(found, int32(i))
		}
	}
	return found
}

func splitKeys(keys string) []string {
	return strings.FieldsFunc(keys, func(r rune) bool { return r == ' ' || r == ',' })
}

func parts(line string) (keys, title, rest string) {
	keys, rest, _ = strings.Cut(line, "\t")
	title, rest, _ = strings.Cut(rest, "\t")
	return keys, title, rest
}

// senses decodes lines. In their first part, commas part the senses and spaces the keys of one.
func (a *Atlas) senses(lines []int32) (all []Sense) {
	for _, i := range lines {
		keys, title, rest := parts(a.lines[i])
		r, lists := record{}, strings.Split(keys, ",")
		if json.Unmarshal([]byte(rest), &r) != nil || len(lists) != len(r.Senses) {
			continue // the file's checksum leaves no way to this but by hand
		}
		r.Title = title
		for j, s := range r.Senses {
			if s.Keys = strings.Fields(lists[j]); title != "" {
				s.Origin = &r.Entry
			}
			if len(s.Keys) == len(s.Spelled) {
				all = append(all, s)
			}
		}
	}
	return all
}

// Entry returns the atlas's entry for a work, or nil.
func (a *Atlas) Entry(work bib.Entry) *bib.Entry {
	for _, s := range a.senses(a.byTitle()[title.Key(work.Title)]) {
		if bib.Same(*s.Origin, work) {
			return s.Origin
		}
	}
	return nil
}
