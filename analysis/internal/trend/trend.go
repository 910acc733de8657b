// Package trend prepares the yearly shares of markers for drawing, and draws them in a terminal or as SVG.
package trend

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Few is how many papers a share should be of. With fewer, one paper moves it by more than ten points.
const Few = 10

// mostSeries is how many lines a reader can follow. Every name is drawn all the same.
const mostSeries = 6

// Point is how many of a year's papers use a marker.
type Point struct {
	Year, Papers, Of int
	Incomplete       bool // the collection covers only a part of the year
}

// Share is between 0 and 1.
func (p Point) Share() float64 { return float64(p.Papers) / float64(p.Of) }

// Thin reports whether the share is of too few papers to mean much.
func (p Point) Thin() bool { return p.Of < Few }

// Row is a point of a marker. Its group is a country or a venue, or empty.
type Row struct {
	Name, Kind, Group string
	Point
}

// Series is the points of one marker in one group, the earliest first.
type Series struct {
	Label  string
	Points []Point
}

// Gather takes rows in the order of their markers, groups and years, and returns the series of the first groups, and how many it
// leaves out. They begin in the year before the first use, since a collection may have stray papers from decades earlier.
func Gather(rows []Row) (all []Series, groupsLeftOut int) {
	kinds, markers := map[string][]string{}, 0 // by name
	for _, r := range rows {
		if !slices.Contains(kinds[r.Name], r.Kind) {
			kinds[r.Name], markers = append(kinds[r.Name], r.Kind), markers+1
		}
	}
	drawn, groupsLeftOut := firstGroups(rows, max(1, mostSeries/max(1, markers)))
	rows = slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !slices.Contains(drawn, r.Group) })
	first := firstUse(rows) - 1
	for _, r := range rows {
		label := r.Name
		if len(kinds[r.Name]) > 1 {
			label += " (" + r.Kind + ")"
		}
		if r.Group != "" {
			label += ", " + r.Group
		}
		if r.Year < first {
			continue
		}
		if len(all) == 0 || all[len(all)-1].Label != label {
			all = append(all, Series{Label: label})
		}
		all[len(all)-1].Points = append(all[len(all)-1].Points, r.Point)
	}
	return all, groupsLeftOut
}

// firstGroups returns at most so many. Those of few papers count only if all are such, since beside larger ones they would distract.
func firstGroups(rows []Row, most int) (first []string, leftOut int) {
	var groups []string
	sizes := map[string]int{}
	for _, r := range rows {
		if r.Name != rows[0].Name || r.Kind != rows[0].Kind {
			break // every marker has the same groups
		}
		if sizes[r.Group] == 0 {
			groups = append(groups, r.Group)
		}
		sizes[r.Group] += r.Of
	}
	first = groups[:min(len(groups), most)]
	if small := slices.IndexFunc(first, func(group string) bool { return sizes[group] < Few }); small > 0 {
		first = first[:small]
	}
	return first, len(groups) - len(first)
}

// firstUse returns 0 if there is none.
func firstUse(rows []Row) (year int) {
	for _, r := range rows {
		if r.Papers > 0 && (year == 0 || r.Year < year) {
			year = r.Year
		}
	}
	return year
}

// barWidth is in characters. With the counts, a line fits in eighty.
const barWidth = 50

// Bars draws a bar for each point, all on one scale.
func Bars(all []Series) string {
	highest, digits, anyThin := 0.0, 1, false
	for _, s := range all {
		for _, p := range s.Points {
			highest, digits = max(highest, p.Share()), max(digits, len(fmt.Sprint(p.Of)))
			anyThin = anyThin || p.Thin() && p.Papers > 0
		}
	}
	var blocks []string
	for _, s := range all {
		lines := []string{table.Printable(s.Label)}
		for _, p := range s.Points {
			line := fmt.Sprintf("  %d  %*d of %-*d %5.1f%%  %s", p.Year, digits, p.Papers, digits, p.Of, 100*p.Share(), bar(p, highest))
			if line = strings.TrimRight(line, " "); p.Incomplete {
				line += "  (incomplete)"
			}
			lines = append(lines, line)
		}
		blocks = append(blocks, strings.Join(lines, "\n")+"\n")
	}
	if anyThin {
		blocks = append(blocks, fmt.Sprintf("░ a share of fewer than %d papers\n", Few))
	}
	return strings.Join(blocks, "\n")
}

// bar is never empty for a year that has a use.
func bar(p Point, highest float64) string {
	if p.Papers == 0 {
		return ""
	}
	block := "█"
	if p.Thin() {
		block = "░"
	}
	return strings.Repeat(block, max(1, int(math.Round(barWidth*p.Share()/highest))))
}
