package pdf

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestAddressesComeFromTextAndLinks(t *testing.T) {
	link := func(left, baseline, right int, target string) string {
		return fmt.Sprintf("<< /Subtype /Link /Rect [%d %d %d %d] /A << /S /URI /URI (%s) >> >>", left, baseline-2, right, baseline+9, target)
	}
	annotations := "/Annots [" + link(50, 688, 100, "https://kite.example/ada/net_2") + link(96, 600, 118, "https://kite.example/film") +
		link(50, 600, 60, "javascript:alert") + "<< /Subtype /Link /Rect [0 0 9 9] /Dest [3 0 R /Fit] >>]"
	pages := drawPDF(t, annotations, show("1 0 0 1 50 700", "Kites fly. Our code is at https://kite.example/ada/")+
		show("1 0 0 1 50 688", "net 2 for all to use.")+
		show("1 0 0 1 50 600", "Videos are here. We use Zorb")+show(".7 0 0 .7 183 604", "1")+show("1 0 0 1 189 600", "at sea. It floats.")+
		show(".6 0 0 .6 50 103", "1")+show(".8 0 0 .8 54 100", "See https://zorb.example/"), "")
	want := []doc.Address{
		{URL: "https://kite.example/ada/net_2", Before: "Our code is at", After: "for all to use.", Front: true},
		{URL: "https://kite.example/film", Before: "Videos are here.", After: "We use Zorb 1 at sea.", Front: true},
		{URL: "https://zorb.example", Before: "We use Zorb See", After: "at sea.", Front: true, Footnote: true},
	}
	if diff := cmp.Diff(want, readAddresses(pages, 1, nil)); diff != "" {
		t.Error(diff)
	}
}
