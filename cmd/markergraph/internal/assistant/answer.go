package assistant

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

// These keep an answer small, since an assistant pays for every word with room for the user's own text.
const (
	usualRows   = 10
	mostRows    = 100
	mostBytes   = 16000 // of a table's rows
	mostInList  = 8
	longestText = 400 // characters; holds nearly any sentence
)

// answer is a table, as a tool returns it.
type answer struct {
	Rows  []map[string]any `json:"rows"`
	More  int              `json:"more,omitempty" jsonschema:"how many further rows there are"`
	Notes []string         `json:"notes,omitempty" jsonschema:"how it is counted, and what it leaves out"`
}

// noted is what a tool returns, if it takes notes.
type noted interface{ note(string) }

func (a *answer) note(text string) { a.Notes = append(a.Notes, text) }

func (c *card) note(text string) { c.Scores.note(text) }

// brief returns the first rows of what a question has returned, without some columns.
// An error that comes with rows is about one name among several, and becomes a note.
func brief(t *graph.Table, err error, limit int, dropped string) (answer, error) {
	if err != nil && (t == nil || len(t.Rows) == 0) {
		return answer{}, err
	}
	a := answer{Rows: []map[string]any{}, Notes: t.Notes}
	if err != nil {
		a.Notes = append(a.Notes, err.Error())
	}
	size := 0
	for _, cells := range t.Rows[:min(limit, len(t.Rows))] {
		row := map[string]any{}
		for i, column := range t.Columns {
			cell := shown(column, cells[i])
			if cell != nil && !slices.Contains(strings.Fields(dropped), column) {
				row[column] = cell
			}
		}
		encoded, err := json.Marshal(row)
		if err != nil {
			return answer{}, err
		}
		if size += len(encoded); size > mostBytes && len(a.Rows) > 0 {
			a.Notes = append(a.Notes, "The answer is cut for its size; ask more narrowly for the rest.")
			break
		}
		a.Rows = append(a.Rows, row)
	}
	a.More = len(t.Rows) + t.Omitted - len(a.Rows)
	return a, nil
}

// shown returns a cell as the assistant gets it.
func shown(column string, cell any) any {
	switch text, isText := cell.(string); {
	case column == "bibtex": // a part of an entry is of no use
		return cell
	case column == "file" && isText: // its folders would tell the assistant's maker who the user is, and what they work on
		return filepath.Base(text)
	}
	return shortened(cell)
}

// shortened cuts long texts and lists. It returns nil for a cell that says nothing.
func shortened(cell any) any {
	switch v := cell.(type) {
	case string:
		return table.Shorten(v, longestText)
	case float64:
		const decimals = 1e6 // more than any table prints
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil
		}
		return math.Round(v*decimals) / decimals
	case map[string]any:
		fields := map[string]any{}
		for name, field := range v {
			if field = shortened(field); field != nil {
				fields[name] = field
			}
		}
		return fields
	case []any:
		return shortenedList(v)
	}
	return cell
}

func shortenedList(list []any) any {
	if len(list) == 0 {
		return nil
	}
	var kept []any
	for _, item := range list[:min(len(list), mostInList)] {
		kept = append(kept, shortened(item))
	}
	if more := len(list) - len(kept); more > 0 {
		kept = append(kept, fmt.Sprintf("(and %d more)", more))
	}
	return kept
}
