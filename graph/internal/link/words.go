package link

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// partWord takes an ordinary word out of the name that puns on it, as "rotate" out of RotatE, and returns the name's readings.
// Many papers must spell it without the capitals, and hardly any of those cite the name's origin.
func (l *Linker) partWord(f *form, readings []reading) []reading {
	origin := f.votes.top()
	if f.kind != marker.Method || len(f.key) < 4 || f.votes[origin] < 3 || f.alone {
		return readings
	}
	plain := func(r reading) bool {
		return !slices.ContainsFunc(r.uses, func(u *use) bool { return names.Coined(u.spelling.text) || strings.Contains(u.spelling.text, " ") })
	}
	var word []reading
	lower, citing := 0, 0
	for _, r := range readings {
		if !plain(r) {
			continue
		}
		if r.paper.cites(origin) {
			citing++
		} else if word = append(word, r); r.uses[0].spelling.text == r.uses[0].spelling.key {
			lower++
		}
	}
	if lower < 3 || 7*lower < len(readings) || 4*citing > len(word) || 2*citing > f.votes[origin] {
		return readings
	}
	other := l.stem(f.kind, f.key+"~word")
	other.text, other.papers, f.papers = f.key, len(word), f.papers-len(word)
	for _, r := range word {
		for _, u := range r.uses {
			u.moveTo(other)
		}
	}
	return slices.DeleteFunc(readings, func(r reading) bool { return r.uses[0].spelling.form == other })
}
