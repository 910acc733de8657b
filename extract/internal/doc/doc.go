// Package doc is a paper as any reader delivers it: text and structure, with nothing concluded yet.
package doc

// None stands for the index of a reference or a section where there is none.
const None = -1

// Document is one paper.
type Document struct {
	Title      string
	Notes      []string // banners and first-page notes, which may name the venue
	Authors    []Author
	Year       int
	Venue      string
	DOI        string
	ArXiv      string
	Abstract   []Text
	Sections   []Section
	Figures    []Figure
	References []Reference
}

// Author is a person in the header. An affiliation that hangs on nobody has an empty Name.
type Author struct {
	Name         string
	Email        string
	Affiliations []Affiliation
}

// Affiliation is an organisation's name and address, and the country code that the reader found in it.
type Affiliation struct{ Text, Country string }

// Section is a heading and the paragraphs up to the next one, of whatever level.
type Section struct {
	Number     string
	Heading    string
	Paragraphs []Text
	Annex      bool
}

// Figure is a figure or a table.
type Figure struct {
	Caption Text
	Table   bool
	Rows    [][]Text
	Section int // the first section that refers to it, or None
}

// Text is a run of prose with the citations in it.
type Text struct {
	Text  string
	Cites []Cite
}

// Cite is the bytes of one citation. Reference is None if it leads nowhere.
type Cite struct{ Start, End, Reference int }

// Shift returns the citation as it stands once its text is moved by some bytes.
func (c Cite) Shift(by int) Cite {
	c.Start += by
	c.End += by
	return c
}

// Reference is an entry of the bibliography.
type Reference struct {
	Title   string
	Authors []string
	Year    int
	Venue   string
	DOI     string
	ArXiv   string
}

// Join continues t with more, after a space.
func (t Text) Join(more Text) Text {
	for _, c := range more.Cites {
		t.Cites = append(t.Cites, c.Shift(len(t.Text)+1))
	}
	t.Text += " " + more.Text
	return t
}
