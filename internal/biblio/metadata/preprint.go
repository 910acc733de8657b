package metadata

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// The parts of server, which reads a text's words in lower case.
const (
	leadIn      = `((in|at|on|available|online|the|https?|www|export|url|cornell|university|library) )*`
	arXivNames  = `\w*rxiv\w*|ar[xχ]iv\w*|ar xiv`
	corrNames   = `corr( abs| vol| volume| arxiv| \d+|$)|abs \d+|computing research repository|comput res repos\w*`
	halNames    = `hal( \d+| science| preprint| archives| le centre|$)`
	otherNames  = `ssrn|social science research network|open ?review|research ?square|authorea|zenodo|optimization online`
	preprints   = `pre ?prints?|e ?prints?|(osf|peerj) preprints?|(iacr )?cryptol\w* eprint`
	unpublished = `unpublished|under review|submitted|manuscript submitted`
)

var (
	notWord = pattern.MustCompile(`[^\pL\pN]+`)
	// A server's name counts at the start only: "ICLR, OpenReview.net" is a venue, and
	// "arXiv: Computer Vision and Pattern Recognition" is none.
	server = pattern.MustCompile(`^` + leadIn +
		`(` + strings.Join([]string{arXivNames, corrNames, halNames, otherNames, preprints, unpublished}, "|") + `)( |$)`)
	// These are the DOIs of arXiv, bioRxiv and medRxiv, SSRN, Research Square, TechRxiv and Preprints.org.
	serverDOI = pattern.MustCompile(`^10\.(48550/|1101/\d|2139/ssrn|21203/rs|36227/|20944/preprints)`)
	bareArXiv = pattern.MustCompile(`^\d{4}\.\d{4,5}(v\d+)?\b`)
)

// isServer reports whether text names a preprint server, or says that a paper is not published.
func isServer(text string) bool {
	words := strings.TrimSpace(notWord.ReplaceAllString(strings.ToLower(text), " "))
	return server.MatchString(words) && !strings.HasPrefix(words, "preprints of ") // as some congresses call their proceedings
}

// PreprintDOI reports whether a preprint server gave the DOI.
func PreprintDOI(doi string) bool { return serverDOI.MatchString(doi) }

// Preprint reports whether the row describes a preprint, so that it has no venue and its year is that of posting.
func (r Row) Preprint() bool {
	return isServer(r.Venue) || r.Venue == "" && PreprintDOI(r.DOI)
}

// ArXivID returns the arXiv id that the row gives as such, in its venue or in its DOI.
func (r Row) ArXivID() string {
	return cmp.Or(r.ArXiv, ident.ArXiv(r.Venue), ident.ArXiv(r.DOI))
}

// venue returns the first real venue or, failing that, the sign of a preprint.
func (e entry) venue() string {
	for _, name := range e.venues {
		if name = tidy(name); !unknown.MatchString(name) && !isServer(name) {
			return name
		}
	}
	for _, name := range slices.Concat(e.venues, e.sources) {
		if isServer(name) && len(name) <= maxVenue {
			return tidy(name)
		}
	}
	return ""
}

func (e entry) arXivID() string {
	if id := ident.ArXiv("arXiv:" + bareArXiv.FindString(tidy(e.arXiv))); id != "" {
		return id
	}
	for _, text := range slices.Concat([]string{e.arXiv}, e.venues, e.sources) {
		if id := ident.ArXiv(text); id != "" && isServer(text) {
			return id
		}
	}
	return ""
}
