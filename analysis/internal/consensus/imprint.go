package consensus

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// venueShare is one in how many references must name a venue. Fewer are strays.
	venueShare = 20
	// A paper appears from a year before its preprint to three years after. Any other identifier belongs to another paper.
	maxYearsBeforePreprint = 1
	maxYearsAfterPreprint  = 3
	// seconded is how many references make an identifier sure, among however many.
	seconded = 3
	// maxVenueWords is the length of a long workshop's title. What is longer has taken in the next reference.
	maxVenueWords = 24
)

// imprint returns the venue that references name most, and the year that they give with it.
func (e Evidence) imprint() (place string, year int) {
	if e.Placed {
		return e.Linked.Venue, e.Linked.Year
	}
	venues, spellings, years := poll[string]{}, map[string]poll[string]{}, map[string]poll[int]{}
	for _, r := range e.References {
		name := venueOf(r.Venue, e.Linked.Title)
		key := names.Fold(name)
		if spellings[key] == nil {
			spellings[key], years[key] = poll[string]{}, poll[int]{}
		}
		venues.add(key)
		spellings[key].add(name)
		years[key].add(r.Year)
	}
	usual := venues.winner()
	if usual == "" || venues[usual]*venueShare < len(e.References) {
		return e.Linked.Venue, cmp.Or(e.Linked.Year, years[""].winner())
	}
	capitalisedWords := func(name string) int {
		return oneIf(name != strings.ToUpper(name)) * len(capitalised.FindAllString(name, -1))
	}
	return spellings[usual].best(capitalisedWords), cmp.Or(years[usual].winner(), e.Linked.Year)
}

const (
	publisher = `ieee|acm|springer|elsevier|wiley|pmlr|citeseer`
	month     = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`
)

var (
	capitalised = regexp.MustCompile(`\b\p{Lu}`)
	// noVenue matches a preprint's server, an address, and what is left of a venue that was misread.
	noVenue = regexp.MustCompile(`(?i)ar ?xiv|\bcorr\b|preprint|computing research repo|https?|www\.|\burl\b|github|\?|` +
		`\b(available|accessed|retrieved|submitted|review|appear|press|rep|report|thesis|dissertation|blog|slides|et al)\b| (on|of)$|` +
		`^(\W|\d|in|of|on|the|proc|proceedings|international|annual|conference|workshop|journal|advances|st|nd|rd|th|` +
		publisher + `|` + month + `)*$`)
	// pages matches what follows a venue's name.
	pages = regexp.MustCompile(`(?i)[.,;:]? *(\b(pp|pages?|vol|volume|no)\b.*|[,(] *\d.*|[.,] (Springer.*|` +
		publisher + `|` + month + `)| \d+(\(.*)?)?[ .,;:(-]*$`)
	// knownVenues spares the patterns of package venue the texts that they have seen.
	knownVenues sync.Map
)

// venueOf returns the usual abbreviation of the venue that a reference names, or else its text, or "" if that is no venue.
func venueOf(text, title string) string {
	name, seen := knownVenues.Load(text)
	if !seen {
		name = venue.Find(strings.ReplaceAll(text, "–", " ")) // as in "Computer Vision–ECCV"
		knownVenues.Store(text, name)
	}
	if name != "" {
		return name.(string)
	}
	text = strings.TrimPrefix(pages.ReplaceAllString(withoutPlace(text), ""), "In ")
	partOfTitle := strings.Contains(names.Fold(title), names.Fold(text))
	if noVenue.MatchString(text) || partOfTitle || len(strings.Fields(text)) > maxVenueWords || !capitalised.MatchString(text) {
		return ""
	}
	return text
}

// town matches a meeting's place after its abbreviation.
var town = regexp.MustCompile(`\) ?\p{Lu}[\pL .]+(, [\pL .]+)+$`)

// withoutPlace cuts off where a meeting was held. GROBID says the meeting's name again before that.
func withoutPlace(text string) string {
	const opening, telling = "Proceedings of ", 15
	if name, found := strings.CutPrefix(text, opening); found && len(name) > telling {
		if at := strings.Index(name[1:], name[:telling]); at > 0 {
			return opening + strings.TrimSpace(name[:at+1])
		}
	}
	return town.ReplaceAllString(text, ")")
}

var (
	// wholeDOI refuses one that a line's end has cut.
	wholeDOI = regexp.MustCompile(`^10\.\d{4,9}/.*\d(.*\w)?$`)
	// preprintDOI is the one that arXiv gives to every paper.
	preprintDOI = "10.48550/"
)

// identifiers returns those of the work's own file, or else those that enough references give.
func (e Evidence) identifiers(year int) (doi, arxiv string) {
	dois, preprints := poll[string]{}, poll[string]{}
	for _, r := range e.sources() {
		if wholeDOI.MatchString(r.DOI) && !strings.HasPrefix(r.DOI, preprintDOI) {
			dois.add(r.DOI)
		}
		id := cmp.Or(r.ArXiv, ident.ArXiv(r.DOI))
		if posted := ident.ArXivYear(id); year == 0 || posted-maxYearsBeforePreprint <= year && year <= posted+maxYearsAfterPreprint {
			preprints.add(id)
		}
	}
	sure := func(p poll[string]) string {
		if id := p.winner(); p[id] >= seconded || p[id]*strayShare >= len(e.References) {
			return id
		}
		return ""
	}
	if id := preprints.winner(); preprints[id] == 1 && year != 0 && ident.ArXivYear(id) > year {
		clear(preprints) // few are posted after they appear, so it is likelier the next reference's
	}
	var own, user struct{ doi, arxiv string }
	if e.Own != nil {
		own.doi, own.arxiv = e.Own.DOI, e.Own.ArXiv
	}
	if e.FromUser {
		user.doi, user.arxiv = e.Linked.DOI, e.Linked.ArXiv
	}
	return cmp.Or(user.doi, own.doi, sure(dois)), cmp.Or(user.arxiv, own.arxiv, sure(preprints))
}
