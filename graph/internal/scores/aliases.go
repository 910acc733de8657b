package scores

import (
	"strings"
)

// A paper may print another's numbers under a name that is shortened, misspelt, or that of the neighbouring column.
// The numbers then show which method is meant, and only its usual name is ranked.

// line is the sure scores of one label in one table, on one dataset.
type line struct {
	table  tableID
	method *method
	scores []*score
	values map[contestValue]bool
}

// contestValue is a number with what it measures. Details are left out, since a copy often loses them.
type contestValue struct {
	contest string
	value   float64
}

// The fewest equal numbers that show two labels to be one method, if one is a shortening of the other, and if not.
const (
	minForShortening = 2
	minForAlias      = 4
)

// minPrinted is the length of a number such as "0.04". Shorter ones are often equal by chance.
const minPrinted = 4

// doubtAliases takes the settled groups of one dataset, and doubts the scores that stand elsewhere under a more usual name.
func doubtAliases(groups []*group) {
	lines, printers := linesOf(groups)
	papers := map[string]map[*Paper]bool{} // by method
	for _, l := range lines {
		if papers[l.method.id] == nil {
			papers[l.method.id] = map[*Paper]bool{}
		}
		papers[l.method.id][l.table.paper] = true
	}
	aliases := map[*method]bool{} // a paper has one of each label
	for _, l := range lines {
		if l.scores[0].Own {
			continue
		}
		for other, equal := range l.equalNumbers(printers) {
			if l.isAliasOf(other, equal, len(papers[other.method.id])-len(papers[l.method.id])) {
				aliases[l.method] = true
			}
		}
	}
	for _, l := range lines {
		if aliases[l.method] {
			l.doubt()
		}
	}
}

// linesOf returns the lines of some groups, and the first that print each number.
func linesOf(groups []*group) (lines []*line, printers map[contestValue][]*line) {
	type id struct {
		table  tableID
		method *method
	}
	byID, printers := map[id]*line{}, map[contestValue][]*line{}
	for _, g := range groups {
		contest := g.key(true)
		for _, c := range g.columns {
			for _, s := range c.scores {
				if len(c.table.paper.texts.all[s.Printed]) < minPrinted || s.method.id == "" || s.Doubtful || s.Kind != comparison {
					continue
				}
				key, value := id{c.table, s.method}, contestValue{contest, s.scaled()}
				if byID[key] == nil {
					byID[key] = &line{table: c.table, method: s.method, values: map[contestValue]bool{}}
					lines = append(lines, byID[key])
				}
				l := byID[key]
				if !l.values[value] && len(printers[value]) < maxPrinters {
					printers[value] = append(printers[value], l)
				}
				l.scores, l.values[value] = append(l.scores, s), true
			}
		}
	}
	return lines, printers
}

// equalNumbers counts the numbers that other papers print under other names.
func (l *line) equalNumbers(printers map[contestValue][]*line) (counts map[*line]int) {
	if len(l.values) < minForShortening {
		return nil
	}
	counts = map[*line]int{}
	for value := range l.values {
		for _, other := range printers[value] {
			if other.table.paper != l.table.paper && other.method.id != l.method.id {
				counts[other]++
			}
		}
	}
	return counts
}

// isAliasOf takes how many numbers two lines share, and how many more papers print the other's name.
// A name that only leaves out a size or a variant, as "BERT" does, is no alias: the board ranks its number once.
func (l *line) isAliasOf(other *line, equal, morePapers int) bool {
	own, full := l.method.id, other.method.id
	switch {
	case 2*equal <= min(len(l.values), len(other.values)), strings.HasPrefix(full, own), isShortening(full, own):
		return false
	case isShortening(own, full):
		return equal >= minForShortening && morePapers >= 0
	}
	return equal >= minForAlias && morePapers > 0
}

// isShortening reports whether a name is another without some of its letters.
func isShortening(short, full string) bool {
	for _, letter := range short {
		_, rest, found := strings.Cut(full, string(letter))
		if full = rest; !found {
			return false
		}
	}
	return true
}

func (l *line) doubt() {
	for _, s := range l.scores {
		s.Doubtful = !s.corrected
	}
}
