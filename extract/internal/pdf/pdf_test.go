package pdf

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// The authors are invented.
var styles = []string{
	"Ada Sample and Ben Fictive. 2015. Nets for things. In Proceedings of ACL, pages 1–9.",
	"Sample, A., & Fictive, B. (2015). Nets for things. Journal of Things, 3(1).",
	"A. Sample and B. Fictive, “Nets for things,” in CVPR, 2015, pp. 1–9.",
	"A. Sample and B. Fictive. Nets for things. In CVPR, 2015.",
	"Ada Sample and Ben Fictive. Nets for things. arXiv preprint arXiv:1501.00001, 2015.",
	"Sample, A., Fictive, B.: Nets for things. In: ECCV (2015)",
	"Sample, A.; and Fictive, B. 2015. Nets for things. In AAAI.",
	"Sample, A. and Fictive, B. Nets for things. In ICML, 2015.",
	"Sample A, Fictive B (2015) Nets for things. Things 3:1–9",
}

func TestReferenceStyles(t *testing.T) {
	for _, entry := range styles {
		if r, _ := parseReference(entry); r.Title != "Nets for things" || r.Year != 2015 || len(r.Authors) != 2 || !strings.HasSuffix(r.Authors[0], " Sample") {
			t.Errorf("%s\ngot %+v", entry, r)
		}
	}
}

func TestCitationStyles(t *testing.T) {
	c := &citer{labels: map[string]int{"1": 0, "2": 1, "3": 2}, dated: map[string][]int{}, superscripts: true}
	c.add(doc.Reference{Authors: []string{"A. Sample"}}, "2015a")
	c.add(doc.Reference{Authors: []string{"A. Sample"}}, "2015b")
	for text, want := range map[string]string{
		"Net [1-3] and [0, 1]": "012", "Net (Sample, 2015a,b)": "01", "Sample et al. (2015b) did": "1", "Net." + raised + "1,3" + level: "02",
	} {
		got := ""
		for _, cite := range c.text(text).Cites {
			got += fmt.Sprint(cite.Reference)
		}
		if got != want {
			t.Errorf("%q cites %q", text, got)
		}
	}
}

func TestColumnsThatAreDrawnAcross(t *testing.T) {
	var runs []run
	for i := range 20 {
		left, top := float64(50+260*(i%2)), float64(12*(i/2))
		runs = append(runs, run{fmt.Sprintf("%d%d and enough other words to fill a line", i%2, i/2), "Times", left, left + 240, top, top + 9, 10})
	}
	for i, l := range inReadingOrder(linesOf(runs, 0)) {
		if !strings.HasPrefix(l.Text, fmt.Sprintf("%02d", i)) {
			t.Fatalf("line %d is %q", i, l.Text)
		}
	}
}

func TestASlowPDFIsGivenUp(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/papers/2021-condordet.pdf")
	cache, _ := os.UserCacheDir()
	r := NewReader(filepath.Join(cache, "markergraph", "pdfium"))
	defer r.Close()
	r.limit = time.Nanosecond
	if _, slow := r.Read(t.Context(), data); err != nil || slow == nil || !strings.Contains(slow.Error(), "longer than") {
		t.Errorf("got %v, %v", err, slow)
	}
	r.limit = maxTime
	if _, err := r.Read(t.Context(), data); err != nil {
		t.Errorf("the next PDF: %v", err)
	}
}

func FuzzReference(f *testing.F) {
	for _, entry := range styles {
		f.Add(entry)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		if r, _ := parseReference(entry); len(r.Title) > 2*len(entry) {
			t.Errorf("the title %q is not from the entry", r.Title)
		}
	})
}

// FuzzLayout reads each line of its input as a run: a byte each for its step down, its left edge and its size, then its text.
func FuzzLayout(f *testing.F) {
	f.Add("1aZA Title\n1aLAda Sample\n1aNAbstract\n1aJ" + styles[0] + "\n1aN1 Introduction\n1aJNet [1] and\x02\n1aJTable 1: x\n1aJA 1.0 2.0\n9aNReferences\n1aJ[1] " + styles[2])
	f.Fuzz(func(t *testing.T, text string) {
		pages, top := [][]run{nil}, 0.0
		for l := range strings.Lines(text) {
			if len(l) < 4 {
				pages = append(pages, nil)
				continue
			}
			top += 12 * float64(l[0]%16)
			r := run{strings.ToValidUTF8(strings.TrimSpace(l[3:]), ""), string(l[1]), float64(l[1]), float64(int(l[1]) + 5*len(l)), top, top + 9, float64(l[2] % 32)}
			pages[len(pages)-1] = append(pages[len(pages)-1], r)
		}
		d, err := layOut(pages)
		if err != nil {
			return
		}
		for _, s := range d.Sections {
			for _, p := range s.Paragraphs {
				for _, c := range p.Cites {
					if c.Start > c.End || c.End > len(p.Text) || c.Reference >= len(d.References) {
						t.Fatalf("citation %v is astray", c)
					}
				}
			}
		}
	})
}
