// Package labels reads the model-labelled tables in this folder, and scores a reading against them. README.md describes the files.
package labels

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Paper is the labels of one PDF. A text may give several names of one thing, parted by "|".
type Paper struct {
	File     string  `json:"file"` // PART/FOLDER/NAME
	Proposes string  `json:"proposes"`
	Task     string  `json:"task"`
	Tables   []Table `json:"tables"`
}

// Table is the labels of one table. What the table, a number's row, its column and its cell say adds up.
type Table struct {
	Page    int    `json:"page"`
	Number  string `json:"table"`
	Kind    string `json:"kind"`    // comparison, ablation, breakdown, NoScores or Garbled
	Misread bool   `json:"misread"` // its structure was misread when it was labelled
	Meaning
	Columns []struct {
		X float64 `json:"x"`
		Meaning
	} `json:"columns"`
	Rows []struct {
		Y     float64 `json:"y"`
		Cells string  `json:"cells"` // for each column: "s" for a score, "n" for another number, "-" for none
		Meaning
	} `json:"rows"`
	Cells []struct {
		Row, Column int
		Meaning
	} `json:"cells"`
}

// The kinds of table whose numbers have no meanings.
const (
	NoScores = "none"
	Garbled  = "garbled" // it has scores, which could not be labelled
)

// Meaning is what a score is of. In a cell with several numbers, " // " parts what holds for each.
type Meaning struct {
	Method, Dataset, Metric, Split string
	Task                           string // if it is not the paper's
	Conditions                     []string
	Own, Headline                  bool
}

func (m Meaning) with(o Meaning) Meaning {
	return Meaning{
		Method: cmp.Or(o.Method, m.Method), Dataset: cmp.Or(o.Dataset, m.Dataset), Metric: cmp.Or(o.Metric, m.Metric),
		Split: cmp.Or(o.Split, m.Split), Task: cmp.Or(o.Task, m.Task), Conditions: slices.Concat(m.Conditions, o.Conditions),
		Own: m.Own || o.Own, Headline: m.Headline || o.Headline,
	}
}

// Number is a labelled number, and where its middle is on its page.
type Number struct {
	X, Y    float64
	IsScore bool
	Meaning
}

// Numbers returns a table's numbers, row after row.
func (t Table) Numbers() (all []Number) {
	cells := map[[2]int]Meaning{}
	for _, c := range t.Cells {
		cells[[2]int{c.Row, c.Column}] = c.Meaning
	}
	for r, row := range t.Rows {
		for c, column := range t.Columns {
			switch row.Cells[c] {
			case 's':
				meaning := t.with(row.Meaning).with(column.Meaning).with(cells[[2]int{r, c}])
				all = append(all, Number{X: column.X, Y: row.Y, IsScore: true, Meaning: meaning})
			case 'n':
				all = append(all, Number{X: column.X, Y: row.Y})
			}
		}
	}
	return all
}

// slack is the points by which a cell may miss the middle of its row or column, as a short number in a column of long ones does.
const slack = 4

// Distance returns how far a number is from the middle of a box, or infinity if it is not in the box.
func (n Number) Distance(left, top, right, bottom float64) float64 {
	if n.X < left-3*slack || n.X > right+3*slack || n.Y < top-slack/2 || n.Y > bottom+slack/2 {
		return math.Inf(1)
	}
	return math.Abs(n.X-(left+right)/2) + slack*math.Abs(n.Y-(top+bottom)/2)
}

// Names returns the names in a label's text. Those of a cell's several numbers come both singly and joined by a slash.
func Names(text string) (all []string) {
	var firsts []string
	for part := range strings.SplitSeq(text, " // ") {
		if part != "" {
			names := strings.Split(part, "|")
			all, firsts = append(all, names...), append(firsts, names[len(names)-1])
		}
	}
	if len(firsts) > 1 {
		return append([]string{strings.Join(firsts, "/")}, all...)
	}
	return all
}

// HeldOut reports whether a paper is among the tenth of the work part that no model is trained on, and thresholds are chosen by.
func (p Paper) HeldOut() bool { return crc32.ChecksumIEEE([]byte(p.File))%10 == 0 }

// Folder returns the name of the paper's folder.
func (p Paper) Folder() string { return filepath.Base(filepath.Dir(p.File)) }

// Read returns the papers in the files of some folders.
func Read(folders ...string) (papers []Paper, err error) {
	for _, folder := range folders {
		files, _ := filepath.Glob(filepath.Join(folder, "*.jsonl")) // the pattern is sound
		if len(files) == 0 {
			return nil, fmt.Errorf("%s holds no labels", folder)
		}
		for _, file := range files {
			data, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			for line := range strings.Lines(string(data)) {
				var p Paper
				if err := json.Unmarshal([]byte(line), &p); err != nil {
					return nil, fmt.Errorf("%s: %w", file, err)
				}
				papers = append(papers, p)
			}
		}
	}
	return papers, nil
}
