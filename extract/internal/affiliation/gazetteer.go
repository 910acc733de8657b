package affiliation

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"slices"
	"strings"
	"sync"
)

var (
	// Made by ./derive. NOTICE credits its sources.
	//go:embed gazetteer.tsv.gz
	derived []byte
	// What the registries lack. Its columns are those of the derived table.
	//go:embed known.tsv
	known string
)

// An entry is an institution of the gazetteer.
type entry struct {
	Institution
	known bool // it is in known.tsv
}

// A gazetteer holds organisations by the keys of their names, and by their domains.
type gazetteer struct {
	registered map[string][]*entry // several organisations may have one name
	known      map[string]*entry   // spellings that hold wherever they stand
	ambiguous  map[string]*entry   // those that hold only by themselves
	countries  map[string]string   // of the known spellings, and of what tells a country but no institution
	cities     map[string]string
	domains    map[string]*entry
}

// The columns of both tables. A line without a name tells only the country of its spellings, or of a city.
const (
	nameColumn = iota
	countryColumn
	sectorColumn
	rorColumn
	spellingsColumn
	domainsColumn
	columns
)

func rows(table string, take func(row []string)) {
	for line := range strings.Lines(table) {
		if row := strings.Split(strings.TrimRight(line, "\r\n"), "\t"); !strings.HasPrefix(line, "#") {
			take(append(row, make([]string, columns-len(row))...))
		}
	}
}

func list(cell string) []string {
	return strings.FieldsFunc(cell, func(r rune) bool { return r == '|' })
}

func institutionIn(row []string) Institution {
	return Institution{Name: row[nameColumn], Country: row[countryColumn], Sector: row[sectorColumn], ROR: row[rorColumn]}
}

var places = sync.OnceValue(func() *gazetteer {
	unpacked, err := gzip.NewReader(bytes.NewReader(derived))
	if err != nil {
		panic(err)
	}
	table, err := io.ReadAll(unpacked)
	if err != nil {
		panic(err)
	}
	g := &gazetteer{
		registered: map[string][]*entry{}, known: map[string]*entry{}, ambiguous: map[string]*entry{},
		countries: map[string]string{}, cities: map[string]string{}, domains: map[string]*entry{},
	}
	rows(string(table), g.addRegistered)
	rows(known, g.addKnown)
	return g
})

// addRegistered takes a line of the derived table, whose spellings are keys.
func (g *gazetteer) addRegistered(row []string) {
	if row[nameColumn] == "" {
		g.cities[row[spellingsColumn]] = row[countryColumn]
		return
	}
	e := &entry{Institution: institutionIn(row)}
	for _, key := range list(row[spellingsColumn]) {
		g.registered[key] = append(g.registered[key], e)
	}
	for _, domain := range list(row[domainsColumn]) {
		g.domains[domain] = e
	}
}

// addKnown takes a line of known.tsv. It overrides the registered organisations of its country that have one of its spellings.
func (g *gazetteer) addKnown(row []string) {
	e := &entry{Institution: institutionIn(row), known: true}
	for _, spelling := range append(list(row[spellingsColumn]), list(e.Name)...) {
		key := Key(spelling)
		switch {
		case strings.HasPrefix(spelling, "?"):
			g.ambiguous[key] = e
		case g.ambiguous[key] == e:
		case e.Name == "":
			g.countries[key] = e.Country
		default:
			g.known[key], g.countries[key] = e, e.Country
		}
		for _, registered := range g.registered[key] {
			if e.Name != "" && (registered.Country == e.Country || e.Sector == Industry && registered.Sector == Industry) {
				*registered = *e
			}
		}
	}
	for _, domain := range list(row[domainsColumn]) {
		g.domains[domain] = e
	}
}

// leastAgreement is the share of the organisations of one name that must lie in one country.
// A name that several countries use places nothing.
const leastAgreement = 0.8

// organisation returns the country of an organisation that is given as Words, or "".
func organisation(phrase string) string {
	key := strings.ReplaceAll(phrase, " ", "")
	if code := places().countries[key]; code != "" {
		return code
	}
	namesakes := places().registered[key]
	if len(namesakes) == 0 || !distinctive(strings.Fields(phrase)) {
		return ""
	}
	for _, e := range namesakes {
		elsewhere := slices.DeleteFunc(slices.Clone(namesakes), func(other *entry) bool { return other.Country == e.Country })
		if float64(len(namesakes)-len(elsewhere)) >= leastAgreement*float64(len(namesakes)) {
			return e.Country
		}
	}
	return ""
}

// city returns the country of a city that is given as Words, or "".
func city(phrase string) string { return places().cities[phrase] }

func hostOf(address string) string {
	_, host, _ := strings.Cut(strings.ToLower(strings.TrimRight(address, " .,;")), "@")
	return host
}

// ownerOf returns the organisation whose domain an e-mail address lies in, or nil.
func ownerOf(address string) *entry {
	for host, more := hostOf(address), true; more; _, host, more = strings.Cut(host, ".") {
		if owner := places().domains[host]; owner != nil {
			return owner
		}
	}
	return nil
}
