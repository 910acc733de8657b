package country

import (
	"fmt"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestOf(t *testing.T) {
	for _, c := range [][3]string{
		{"Tsinghua University", "", "[CN]"}, {"Georgia Institute of Technology", "", "[US]"}, {"Invented Lab, Zürich, Switzerland", "", "[CH]"},
		{"", "x@invented.ac.uk", "[GB]"}, {"Microsoft Research Asia", "x@microsoft.com", "[CN]"}, {"Department of Computer Science", "x@invented.ai", "[]"},
	} {
		all, _ := Of(&doc.Document{Authors: []doc.Author{{Email: c[1], Affiliations: []doc.Affiliation{{Text: c[0]}}}}})
		if fmt.Sprint(all) != c[2] {
			t.Errorf("%q: got %v", c, all)
		}
	}
}
