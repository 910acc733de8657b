// Package history says by name what a run has changed. It knows no database.
//
// Each analysis ends by comparing a Snapshot of the graph with the last one, so a run that is interrupted is accounted for by the next.
package history

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/markergraph/markergraph/internal/output/table"
)

// The kinds of change.
const (
	PaperKind  = "paper"
	RecordKind = "record"
	OriginKind = "origin"
	MarkerKind = "marker"
)

// Change is one thing that a run has changed. It is stored as JSON, so its keys stay as they are.
//
//	kind    Name           Before               After                   Paper
//	paper   its title      "" if it is new      what it proposes        its title
//	record  the benchmark  the old leader       the new one             the one that reports it
//	origin  the marker     the old origin       the new one, or ""      the same
//	marker  the marker     ""                   how many papers use it  its origin, if any
type Change struct {
	Run    string `json:"-"`
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	Paper  string `json:"paper,omitempty"`
	Table  string `json:"table,omitempty"`
	Page   int    `json:"page,omitempty" table:",null"`
	Text   string `json:"-"` // see Sentence

	Event   Event  `json:"event" table:"-"`
	Marker  string `json:"marker,omitempty" table:"-"` // its kind
	PaperID string `json:"id,omitempty" table:"-"`     // if it is loaded
	Link    string `json:"link,omitempty" table:"-"`   // where a new paper is published
}

// Event says more closely than a kind what has happened.
type Event string

// The events.
const (
	NewPaper      Event = "new paper"
	NewVersion    Event = "new version"
	RemovedPaper  Event = "removed paper"
	NewRecord     Event = "new record"
	ChangedOrigin Event = "changed origin"
	LostOrigin    Event = "lost origin"
	NewName       Event = "newly effective name"
)

// events is the order of an account.
var events = []Event{NewPaper, NewVersion, RemovedPaper, NewRecord, ChangedOrigin, LostOrigin, NewName}

// titleWidth is enough to know a paper by, which may have set many records and is named in full among the new ones.
const titleWidth = 40

// Sentence says it to a reader who has its Event as a heading.
func (c Change) Sentence() string {
	switch c.Event {
	case NewPaper:
		return "“" + c.Name + "”" + prefixed(" proposes ", c.After)
	case NewVersion:
		return fmt.Sprintf("“%s” went from %s to %s", c.Name, c.Before, c.After)
	case NewRecord:
		paper := table.Shorten(c.Paper, titleWidth)
		return fmt.Sprintf("%s: %s beats %s, in “%s”%s", c.Name, c.After, c.Before, paper, prefixed(", ", c.place()))
	case ChangedOrigin:
		return fmt.Sprintf("%s (%s) now comes from “%s”, not from “%s”", c.Name, c.Marker, c.After, c.Before)
	case LostOrigin:
		return fmt.Sprintf("%s (%s) has no clear origin any more; it was “%s”", c.Name, c.Marker, c.Before)
	case NewName:
		return fmt.Sprintf("%s (%s), in %s", c.Name, c.Marker, c.After)
	}
	return "“" + c.Name + "”"
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func (c Change) place() string {
	place := prefixed("Table ", c.Table)
	if c.Table == "abstract" || c.Table == "text" { // a sentence may state a score
		place = "the " + c.Table
	}
	if c.Page > 0 {
		place = strings.TrimPrefix(fmt.Sprintf("%s, p. %d", place, c.Page), ", ")
	}
	return place
}

// Account is the changes of some runs, the latest run's first.
type Account struct {
	Period  string // such as "in the run of 2027-01-02 04:30"
	Changes []Change
}

// Section is the changes of one event.
type Section struct {
	Heading string // such as "2 new records"
	Changes []Change
	More    int // how many are left out
}

// Sections parts the account, with at most so many changes in each, or all if that is 0.
func (a Account) Sections(limit int) (sections []Section) {
	byEvent := map[Event][]Change{}
	for _, c := range a.Changes {
		byEvent[c.Event] = append(byEvent[c.Event], c)
	}
	for _, event := range events {
		if all := byEvent[event]; len(all) > 0 {
			shown := min(len(all), cmp.Or(limit, len(all)))
			sections = append(sections, Section{Heading: table.Count(len(all), string(event)), Changes: all[:shown], More: len(all) - shown})
		}
	}
	return sections
}

// Headline counts the changes, as in "1 new paper, 2 new records".
func (a Account) Headline() string {
	var counts []string
	for _, s := range a.Sections(1) {
		counts = append(counts, s.Heading)
	}
	return strings.Join(counts, ", ")
}

// RunPeriod is the Period of one run's account.
func RunPeriod(run string) string { return "in the run of " + timeOf(run).Local().Format(minute) }

const minute = "2006-01-02 15:04"

// SincePeriod is the Period of all runs from a time on.
func SincePeriod(since time.Time) string {
	return "since " + strings.TrimSuffix(since.Local().Format(minute), " 00:00")
}
