package doc

// Figure is a figure or a table.
type Figure struct {
	Number  string // as printed, such as "3" or "IV"; may be empty
	Caption Text
	Note    string // what GROBID found under a table, which is often a part of its caption
	Table   bool
	Page    int // 0 if unknown
	Rows    [][]Cell
	Rules   []Box  // the strokes of a table, which show what its headers span
	Section int    // the first section that refers to it, or None
	Parts   []Part // of a table that is several under one caption
	// Continues is the part of a table on the page before, which has the caption and the heads.
	Continues *Figure
}

// Part is one of several tables under one caption. Its rows end where the next part's begin.
type Part struct {
	FirstRow int
	Caption  string // its own, such as "(b) Results on Reef"; may be empty
}

// Cell is the text in one place of a table. A PDF's row has no cell where it is blank.
type Cell struct {
	Content Text
	Box     Box // zero where the source has no positions
	Columns int // that it spans, where the source says so; else 0
	Bold    bool
	Italic  bool
	Turned  bool // it runs up or down among upright cells
}

// Box is a rectangle in points from the top left corner of the page, which is turned so that the table reads upright.
type Box struct{ Left, Top, Right, Bottom float64 }

// Texts returns the content of a table's rows.
func (f Figure) Texts() [][]Text {
	rows := make([][]Text, len(f.Rows))
	for i, row := range f.Rows {
		for _, cell := range row {
			rows[i] = append(rows[i], cell.Content)
		}
	}
	return rows
}

// Aside is text that stands among the prose, but is no part of it.
type Aside struct {
	Kind    AsideKind
	Content Text
	Section int // in which it stands, or None
}

// AsideKind tells the sorts of Aside.
type AsideKind uint8

// The kinds of Aside.
const (
	Formula    AsideKind = iota // on a line of its own
	Algorithm                   // pseudo-code, or a listing
	Example                     // a prompt, a model's answer or a sample of data
	FigureText                  // labels and legends
	Footnote
)
