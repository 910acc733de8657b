package atlas

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

// Marker is a marker of the collection that an atlas is made from.
type Marker struct {
	Key, Name, Kind string
	Papers, Votes   int
	Lookup          []string // the keys of its spellings, the most used first
	Spelled         []int    // the papers of each
	Origin          string   // the id of a work; empty if it has no well-founded origin
	Disputed        bool     // as in Sense
}

// Paper is a paper of that collection.
type Paper struct {
	Year int      // 0 if unknown
	Keys []string // of the markers that it uses
}

const (
	// rareKeys is how many of a marker's spellings are kept although only one paper has them. Later ones are mostly variants.
	rareKeys = 4
	// An abbreviation is kept if so many papers write it, or one in so many of its users. Any other is a table's makeshift.
	usualAbbreviation = 4
	// A name without an origin is kept if so many papers use it, to say that they agree on none.
	commonName = 20
	// Of a sense's company, so many names are kept, and more for one with a clear origin, which is asked for more often.
	// Namesakes are told apart by their company alone, so they keep the most.
	shortCompany    = 6
	longCompany     = 14
	namesakeCompany = 28
)

// Make returns the file for some markers, the entries of their origins by id, and the papers that use them.
// The same input, in any order, gives the same bytes.
func Make(markers []Marker, origins map[string]bib.Entry, papers []Paper) ([]byte, error) {
	markers = slices.SortedFunc(slices.Values(markers), func(a, b Marker) int { return cmp.Or(b.Papers-a.Papers, cmp.Compare(a.Key, b.Key)) })
	uses, rivals := countUses(markers, papers), rivalries(markers)
	groups := map[string][]Sense{} // by origin, or by the key of a marker that has none
	for i, m := range markers {
		s := Sense{Name: m.Name, Kind: m.Kind, Papers: m.Papers, Votes: m.Votes, Disputed: m.Disputed}
		for j, key := range m.Lookup {
			if key != "" && m.keeps(j, rivals[key].papers) {
				s.Keys, s.Spelled = append(s.Keys, key), append(s.Spelled, m.Spelled[j])
			}
		}
		if len(s.Keys) > 0 {
			s.Company, s.Year = uses.company(i, s.companyLength(rivals)), max(uses.year(i), origins[m.Origin].Year)
			groups[cmp.Or(m.Origin, m.Key)] = append(groups[cmp.Or(m.Origin, m.Key)], s)
		}
	}
	var lines []string
	for id, senses := range groups {
		text, err := line(origins[id], senses)
		if err != nil {
			return nil, err
		}
		lines = append(lines, text)
	}
	slices.Sort(lines)
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll([]byte(formatLine+strings.Join(lines, "\n")), nil), encoder.Close()
}

func (s Sense) companyLength(rivals map[string]rivalry) int {
	switch {
	case s.Papers > 1 && slices.ContainsFunc(s.Keys, func(key string) bool { return rivals[key].senses > 1 }):
		return namesakeCompany
	case s.Votes > 1:
		return longCompany
	}
	return shortCompany
}

// keeps reports whether a spelling goes into the atlas. Rival is the most papers that write a marker with an origin so.
func (m Marker) keeps(spelling, rival int) bool {
	papers := m.Spelled[spelling]
	switch {
	case m.Origin == "":
		return spelling == 0 && m.Papers >= commonName || rival > 0 && papers >= rival
	case spelling > 0 && len(m.Lookup[spelling]) <= maxAbbreviation:
		return papers >= usualAbbreviation || papers*usualAbbreviation >= m.Papers
	}
	return spelling < rareKeys || papers > 1
}

// rivalry is how contested a key is.
type rivalry struct {
	papers int // the most that write a marker with an origin so. A namesake that has as many must be known too.
	senses int // that have an origin, or are common
}

func rivalries(markers []Marker) map[string]rivalry {
	all := map[string]rivalry{}
	for _, m := range markers {
		for i, key := range m.Lookup {
			r := all[key]
			if m.Origin != "" {
				r.papers = max(r.papers, m.Spelled[i], 1)
			}
			if m.Origin != "" || m.Spelled[i] >= commonName {
				r.senses++
			}
			all[key] = r
		}
	}
	return all
}

func line(origin bib.Entry, senses []Sense) (string, error) {
	var keys []string
	for _, s := range senses {
		keys = append(keys, strings.Join(s.Keys, " "))
	}
	title := strings.Join(strings.Fields(origin.Title), " ")
	origin.Title = ""
	rest, err := json.Marshal(record{Entry: origin, Senses: senses})
	return strings.Join(keys, ",") + "\t" + title + "\t" + string(rest), err
}

// usage says who uses what. Markers and papers are known by their places.
type usage struct {
	markers []Marker
	users   [][]int // of each marker
	used    [][]int // by each paper
	years   []int   // of each paper
}

func countUses(markers []Marker, papers []Paper) usage {
	u := usage{markers: markers, users: make([][]int, len(markers)), used: make([][]int, len(papers))}
	places := map[string]int{}
	for i, m := range markers {
		places[m.Key] = i
	}
	for p, paper := range papers {
		u.years = append(u.years, paper.Year)
		for _, key := range paper.Keys {
			if m, known := places[key]; known && len(markers[m].Lookup) > 0 {
				u.users[m], u.used[p] = append(u.users[m], p), append(u.used[p], m)
			}
		}
	}
	return u
}

// year returns the year whose recency is the mean of that of a marker's users, or 0 if none has a year.
func (u usage) year(marker int) int {
	var years []int
	for _, p := range u.users[marker] {
		if u.years[p] != 0 {
			years = append(years, u.years[p])
		}
	}
	if len(years) == 0 {
		return 0
	}
	slices.Sort(years) // so that the sum is the same in any order
	sum := 0.0
	for _, year := range years {
		sum += recency(year) / recency(years[0])
	}
	return years[0] + int(math.Round(halfLife*math.Log2(sum/float64(len(years)))))
}

const (
	// A name tells of a subject if some papers use it, but not one in ten, and the sense's users do so three times as often as others.
	leastCompanyPapers = 4
	commonShare        = 0.1
	leastLift          = 3
	// Beyond this lift, a name is only rarer, and so less likely to be met in another collection.
	maxLift = 30
)

// company returns the keys of the names that tell most of a marker's subject. Each counts by the marker's users that use it too,
// times the logarithm of how much likelier they are to than any paper.
func (u usage) company(marker, length int) string {
	together := map[int]int{}
	for _, p := range u.users[marker] {
		for _, other := range u.used[p] {
			together[other]++
		}
	}
	weights := map[int]int{}
	for other, n := range together {
		share := float64(len(u.users[other])) / float64(len(u.used))
		lift := float64(n) / float64(len(u.users[marker])) / share
		if other != marker && len(u.users[other])-n >= leastCompanyPapers && share < commonShare && lift >= leastLift {
			weights[other] = int(float64(n) * math.Log(min(lift, maxLift)) * 1000) // whole numbers tie alike on every processor
		}
	}
	// Of equals the more used comes first, as it is the likelier to be met again.
	ranked := slices.SortedFunc(maps.Keys(weights), func(a, b int) int { return cmp.Or(weights[b]-weights[a], a-b) })
	ranked = ranked[:min(len(ranked), length)]
	slices.Sort(ranked) // lists in one order compress better
	var keys []string
	for _, other := range ranked {
		keys = append(keys, u.markers[other].Lookup[0])
	}
	return strings.Join(keys, " ")
}
