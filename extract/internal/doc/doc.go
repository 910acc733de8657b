// Package doc is a paper as any reader delivers it: text and structure, with nothing concluded yet.
package doc

// None stands for the index of a reference or a section where there is none.
const None = -1

// Document is one paper.
type Document struct {
	Pages        int  // 0 if unknown
	Landscape    bool // most pages are wider than high, as slides and posters are
	Poster       bool // its first page is larger than any that a paper is printed on
	Spaceless    int  // letters in scripts that put no spaces between words, whose paragraphs the PDF reader does not find
	SecondPaper  int  // the page on which another paper begins, which is not read; else 0
	Title        string
	PrintedTitle string   // the title with its superscripts and subscripts, where the reader sees them
	Labelled     bool     // it calls itself a supplement; the title is then its paper's
	TitlePage    int      // 0 if unknown
	Notes        []string // banners and first-page notes, which may name the venue
	Authors      []Author
	Year         int
	Venue        string // text that may name the venue
	Imprint      string // the venue's name and nothing else, as printed, where the reader could tell it
	DOI          string
	ArXiv        string
	ArXivVersion int // 0 if unknown
	Abstract     []Text
	Sections     []Section
	Figures      []Figure
	Asides       []Aside
	References   []Reference
	Addresses    []Address
}

// Author is a person in the header. An affiliation that hangs on nobody has an empty Name.
type Author struct {
	Name         string
	Email        string
	Affiliations []Affiliation
}

// Affiliation is an organisation's name and address, and the country code that the reader found in it.
type Affiliation struct {
	Text, Country string
	Own           bool // the page itself ties it to its author
}

// Section is a heading and the paragraphs up to the next one, of whatever level.
type Section struct {
	Number     string
	Heading    string
	Page       int // of the heading; 0 if unknown
	Level      int // 1 for the top, as its type shows; 0 if unknown
	Paragraphs []Text
	Annex      bool
}

// Reference is an entry of the bibliography.
type Reference struct {
	Title   string
	Authors []string
	EtAl    bool // the list of authors ends in "et al." or "and others". GROBID does not say.
	Year    int
	Venue   string
	DOI     string
	ArXiv   string
}

// Address is a web address that the paper prints or links to, with the rest of its sentence.
// For one in a footnote, that includes the sentence that bears the footnote's mark.
type Address struct {
	URL           string
	Before, After string
	Front         bool // it stands on the title page, or in the abstract
	Footnote      bool
	Reference     bool // it stands in the bibliography
}
