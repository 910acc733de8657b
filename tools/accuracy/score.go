package main

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

type set map[string]bool

// without returns the members that other lacks, sorted.
func (s set) without(other set) []string {
	return slices.DeleteFunc(sortedKeys(s), func(member string) bool { return other[member] })
}

// A share counts how often something held.
type share struct{ hits, total int }

// add counts one case, and passes on whether it held.
func (s *share) add(held bool) bool {
	s.total++
	if held {
		s.hits++
	}
	return held
}

func (s share) String() string {
	if s.total == 0 {
		return "0 of 0"
	}
	return fmt.Sprintf("%.1f%% (%d of %d)", 100*float64(s.hits)/float64(s.total), s.hits, s.total)
}

// An overlap sums, over many papers, how far the sets that were found agree with the sets that were wanted.
type overlap struct{ both, found, wanted int }

// add counts one paper, and returns what was missed and what was found in excess.
func (o *overlap) add(found, wanted set) (missed, extra []string) {
	missed, extra = wanted.without(found), found.without(wanted)
	o.both += len(wanted) - len(missed)
	o.found += len(found)
	o.wanted += len(wanted)
	return missed, extra
}

// f1 is the harmonic mean of precision and recall.
func (o overlap) f1() float64 { return 2 * float64(o.both) / float64(max(o.found+o.wanted, 1)) }

func (o overlap) String() string {
	return fmt.Sprintf("F1 %.3f; precision %v; recall %v", o.f1(), share{o.both, o.found}, share{o.both, o.wanted})
}

// sampleSeed fixes every sample. Another seed would draw roadmap edges that have no verdict.
const sampleSeed = "1"

// sample draws n of the keys at random: those with the lowest hashes. Unlike a shuffle, it draws nearly the same ones
// when some keys come or go, so verdicts on a sample outlive a change of the graph.
func sample(keys []string, n int) []string {
	hashes := map[string]string{}
	for _, key := range keys {
		hashes[key] = fmt.Sprintf("%x", sha256.Sum256([]byte(sampleSeed+key)))
	}
	drawn := sortedKeys(hashes)
	slices.SortFunc(drawn, func(a, b string) int { return strings.Compare(hashes[a], hashes[b]) })
	return drawn[:min(n, len(drawn))]
}

// A tableMean is the mean of a share over tables, so that a large table counts no more than a small one.
type tableMean struct {
	sum    float64
	tables int
}

func (m *tableMean) add(s share) {
	if s.total > 0 {
		m.sum += float64(s.hits) / float64(s.total)
		m.tables++
	}
}

func (m tableMean) String() string {
	return fmt.Sprintf("%.1f%% (%d tables)", 100*m.sum/float64(max(m.tables, 1)), m.tables)
}
