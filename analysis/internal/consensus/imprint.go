package consensus

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	// venueShare is one in how many references must name a venue. Fewer are strays.
	venueShare = 20
	// unknownVenueShare is the same for a name that does not look like a venue's.
	unknownVenueShare = 4
	// workshopShare is how many references may name a conference for each that names its workshops or Findings. Many leave those out.
	workshopShare = 3
	// maxVenueWords is the length of a long workshop's title. What is longer has taken in the next reference.
	maxVenueWords = 24
)

// venueAndYear returns the venue that references name most, and the year that they give with it.
func (e Evidence) venueAndYear() (place string, year int) {
	if e.Placed {
		return e.Linked.Venue, e.Linked.Year
	}
	venues, spellings, years, anywhere := counter[string]{}, map[string]counter[string]{}, map[string]counter[int]{}, counter[int]{}
	for _, r := range e.References {
		name := venueOf(r.Venue, e.Linked.Title)
		key := names.Fold(name)
		if spellings[key] == nil {
			spellings[key], years[key] = counter[string]{}, counter[int]{}
		}
		venues.add(key)
		spellings[key].add(name)
		anywhere.add(r.Year)
		years[key].add(cmp.Or(e.plausibleYear(meetingYear(name, r)), e.plausibleYear(r.Year)))
	}
	// What stands after a title may be the next reference. A name that no table and no word shows to be a venue's needs a second source.
	usual := venues.best(func(key string) int { return oneIf(venues[key] > 1 || isVenue(spellings[key].mostCommon())) })
	usual = withSideEvents(usual, venues)
	if !isVenue(spellings[usual].mostCommon()) && (venues[usual] == 1 || venues[usual]*unknownVenueShare < len(e.References)) {
		usual = ""
	}
	if usual != "" && e.namedInTitle() > unknownVenueShare*venues[usual] {
		return "", cmp.Or(years[""].mostCommon(), e.Linked.Year)
	}
	if e.Own != nil && e.Own.DOI != "" && e.Own.DOI == e.Linked.DOI && !venue.MayHaveDOI(spellings[usual].mostCommon(), e.Own.DOI) {
		usual = "" // they cite another edition than the one that is loaded
	}
	if usual == "" || venues[usual]*venueShare < len(e.References) {
		return e.Linked.Venue, cmp.Or(e.Linked.Year, years[""].mostCommon())
	}
	if len(years[usual]) == 0 && e.Linked.Year != 0 && e.Linked.Year == ident.ArXivYear(e.Linked.ArXiv) {
		return "", e.Linked.Year // that year is the preprint's, and the venue's may be another
	}
	capitalisedWords := func(name string) int {
		return oneIf(name != strings.ToUpper(name)) * len(capitalised.FindAllString(name, -1))
	}
	withVenueFirst := func(year int) int {
		return (2*years[usual][year]+oneIf(followsLatePreprint(year, e.Linked.ArXiv)))*len(e.References) + anywhere[year]
	}
	return spellings[usual].best(capitalisedWords), cmp.Or(years[usual].best(withVenueFirst), e.Linked.Year)
}

// followsLatePreprint reports whether an arXiv id is of the second half of the year before. Many references keep a preprint's year,
// though such a paper seldom appears in it.
func followsLatePreprint(year int, id string) bool {
	return ident.ArXivYear(id) == year-1 && id >= fmt.Sprintf("%02d07", (year-1)%100)
}

// withSideEvents returns the key of a conference's workshops or Findings if enough references name those, and otherwise its own.
func withSideEvents(conference string, venues counter[string]) string {
	for _, side := range []string{conference + "workshops", "findingsof" + conference} {
		if venues[side]*workshopShare >= max(1, venues[conference]) {
			return side
		}
	}
	return conference
}

// namedInTitle counts the references whose venue is in the title, as that of a track's report is. It may be a piece of the title,
// and so is not given. But beside many of them, another venue is a stray.
func (e Evidence) namedInTitle() (n int) {
	title := names.Fold(e.Linked.Title)
	for _, r := range e.References {
		n += oneIf(r.Venue != "" && len(r.Venue) < len(title) && strings.Contains(title, names.Fold(r.Venue)))
	}
	return n
}

// meetingYear returns the year in the name of a reference's meeting, or 0. It tells more than the reference's own year where that is
// the one before, which is the preprint's, or a later one, in which a library listed the proceedings.
func meetingYear(name string, r bib.Entry) int {
	const lateListing = 2 // years
	if year := venue.YearOfOrdinal(name, r.Venue); year != 0 {
		return year
	}
	if r.Year == 0 {
		return ident.Year(r.Venue)
	}
	if strings.Contains(r.Venue, strconv.Itoa(r.Year+1)+" ") {
		return r.Year + 1
	}
	if year := r.Year - lateListing; strings.Contains(r.Venue, fmt.Sprintf("’%02d", year%100)) {
		return year
	}
	return 0
}

func isVenue(name string) bool { return venue.Known(name) || venue.Plausible(name) }

const (
	publisher = `ieee|acm|springer|elsevier|wiley|pmlr|citeseer`
	month     = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`
)

var (
	capitalised = pattern.MustCompile(`\b\p{Lu}`)
	// noVenue matches a preprint's server, an address, and what is left of a venue that was misread.
	noVenue = pattern.MustCompile(`(?i)ar ?xiv|\bcorr\b|preprint|computing research repo|https?|www\.|\burl\b|github|\?|` +
		`\b(available|accessed|retrieved|submitted|review|appear|press|rep|report|thesis|dissertation|blog|slides|et al)\b|` +
		`\b(unpublished|submission|download|team|society for optics)\b|, and \pL+ \pL+(\.|$)| (on|of)$|` +
		`^proc\. .*\b(workshop|conf\.|symp\.) (?-i:\p{Lu}\p{Ll}+)$|` + // cut at the full stop of its first abbreviated word
		`^(\W|\d|in|of|on|the|proc|proceedings|international|annual|conference|workshop|journal|advances|st|nd|rd|th|` +
		`int|joint|conf|commun|transactions|` + publisher + `|` + month + `)*$`)
	// pages matches what follows a venue's name.
	pages = pattern.MustCompile(`(?i)[.,;:]? *(\b(pp|pages?|vol|volume|no)\b.*|[,(] *\d.*|[.,] (Springer.*|` +
		publisher + `|` + month + `)| \d+(\(.*)?)?[ .,;:(-]*$`)
	// gluedIn has lost the space after "In".
	gluedIn = pattern.MustCompile(`^In\p{Lu}\p{Ll}`)
	// citingPage follows a DOI of the IEEE, which has three parts.
	citingPage = pattern.MustCompile(`^10\.1109/[^.]+\.\d{4}\.\d+\.`)
	// knownVenues spares the patterns of package venue the texts that they have seen.
	knownVenues sync.Map
)

// venueOf returns the usual abbreviation of the venue that a reference names, or else its text, or "" if that is no venue.
func venueOf(text, title string) string {
	name, seen := knownVenues.Load(text)
	if !seen {
		name = venue.Find(strings.ReplaceAll(text, "–", " ")) // as in "Computer Vision–ECCV"
		if name == "" && strings.Contains(text, "-") {
			name = venue.Find(strings.ReplaceAll(text, "-", "")) // a line's end has broken it
		}
		name = venue.Volume(name.(string), text)
		knownVenues.Store(text, name)
	}
	if name != "" {
		return name.(string)
	}
	text = strings.TrimPrefix(pages.ReplaceAllString(withoutPlace(leftovers.Replace(text)), ""), "In ")
	if rest, found := strings.CutPrefix(text, "In"); found && gluedIn.MatchString(text) {
		text = rest
	}
	partOfTitle := strings.Contains(names.Fold(title), names.Fold(text))
	if noVenue.MatchString(text) || partOfTitle || len(strings.Fields(text)) > maxVenueWords || !capitalised.MatchString(text) ||
		endsInPlace(text) {
		return ""
	}
	return text
}

// leftovers are BibTeX's braces, the mark of a journal in Chinese styles, and a label from Zotero.
var leftovers = strings.NewReplacer("{", "", "}", "", "J]. ", "", "Conference Name: ", "")

// town matches a meeting's place after its abbreviation.
var town = pattern.MustCompile(`\) ?\p{Lu}[\pL .]+(, [\pL .]+)+$`)

// withoutPlace cuts off where a meeting was held. GROBID says the meeting's name again before that.
func withoutPlace(text string) string {
	const telling = 15 // bytes of a name, which would not recur by chance
	for _, opening := range []string{"Proceedings of ", "Proceedings ", "Proc. "} {
		name, found := strings.CutPrefix(text, opening)
		for at := len(" "); found && at < len(name); at++ {
			if name[at-1] == ' ' && at > len("the ") && strings.HasPrefix(name[at:], name[:min(at-1, telling)]) {
				return opening + name[:at-1]
			}
		}
	}
	return town.ReplaceAllString(text, ")")
}

// endsInPlace reports whether a meeting's town and country have run into its name, where nothing shows the end of that.
func endsInPlace(text string) bool {
	at := strings.LastIndex(text, ", ")
	return at >= 0 && region.Named(strings.Join(names.Words(text[at:]), " ")) != "" ||
		strings.HasSuffix(text, " USA") || strings.HasSuffix(text, "Berlin, Heidelberg")
}

// plausibleYear returns a reference's year if it is near that of the work, and otherwise 0. Linking has ruled out misread years.
func (e Evidence) plausibleYear(year int) int {
	known := e.Linked.Year
	if e.Listed != nil {
		known = cmp.Or(e.Listed.Year, known)
	}
	if known == 0 || !ident.FitsYear(known, year) && !ident.FitsYear(year, known) {
		return 0
	}
	return year
}

// identifiers returns those that the user or the work's own file gives, or else the atlas's or the graph's if they fit the entry.
func (e Evidence) identifiers(place string, year int) (doi, arxiv string) {
	own, listed := *cmp.Or(e.Own, &bib.Entry{}), *cmp.Or(e.Listed, &bib.Entry{})
	choose := func(field, linked, own, listed string, fits func(string) bool) string {
		if e.states(field) || linked != "" && linked == own {
			return linked
		}
		for _, id := range []string{listed, linked} {
			if id != "" && fits(id) {
				return id
			}
		}
		return ""
	}
	doiFits := func(doi string) bool { // a backslash is what is left of an escaped underscore
		return !strings.Contains(doi, `\`) && !citingPage.MatchString(doi) && ident.DOIFits(doi, place, year) &&
			!e.ofAnotherEdition(doi, place, year)
	}
	return choose("doi", e.Linked.DOI, own.DOI, listed.DOI, doiFits),
		choose("arxiv", e.Linked.ArXiv, own.ArXiv, listed.ArXiv, func(id string) bool { return ident.ArXivFits(id, year) })
}

// ofAnotherEdition reports whether each reference that gives a DOI names another venue and another year than the entry's,
// as for the conference paper that a journal's article grew from.
func (e Evidence) ofAnotherEdition(doi, place string, year int) (another bool) {
	for _, r := range e.References {
		if !strings.EqualFold(r.DOI, doi) {
			continue
		}
		if r.Year == 0 || r.Year == year || place == "" || strings.EqualFold(venueOf(r.Venue, e.Linked.Title), place) {
			return false
		}
		another = true
	}
	return another
}
