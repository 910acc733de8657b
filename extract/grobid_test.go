package extract

import (
	"net/http"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestGrobidLeavesTheTablesToTheBuiltInReader(t *testing.T) {
	address := grobidThatRecovers(t, http.StatusOK, string(sample(t, "condordet.tei.xml")))
	p, err := extractor(t, Options{Grobid: address, Cache: t.TempDir()}).Read(t.Context(), "a.pdf", sample(t, "cases/tables/control.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	if p.Reader != ByGrobid || len(p.Tables) != 1 || len(p.Results) != 16 || p.Results[0].Printed != "71.2" || p.Results[0].Box == nil {
		t.Errorf("the reader %q gave %d tables and the results %+v, want the PDF's one table with 16", p.Reader, len(p.Tables), p.Results)
	}
}

func TestTakenTablesCiteTheirNewDocumentsReferences(t *testing.T) {
	d := &doc.Document{References: []doc.Reference{{}, {Title: "Kites over reefs"}}, Figures: []doc.Figure{{Table: true}, {Number: "7"}}}
	cites := []doc.Cite{{Reference: 0}, {Reference: 1}, {Reference: 2}, {Reference: doc.None}}
	takeTables(d, &doc.Document{
		References: []doc.Reference{{Title: "Kites Over Reefs."}, {Title: "Unknown to the other"}, {}},
		Figures:    []doc.Figure{{Number: "8"}, {Number: "1", Table: true, Rows: [][]doc.Cell{{{Content: doc.Text{Cites: cites}}}}}},
	})
	want := []doc.Cite{{Reference: 1}, {Reference: doc.None}, {Reference: doc.None}, {Reference: doc.None}}
	if len(d.Figures) != 2 || d.Figures[0].Number != "7" || !slices.Equal(d.Figures[1].Rows[0][0].Content.Cites, want) {
		t.Errorf("got the figures %+v", d.Figures)
	}
}
