package cite

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// show writes each citation as {printed→reference}.
func show(text string, cites []doc.Cite) string {
	for _, c := range slices.Backward(cites) {
		text = fmt.Sprintf("%s{%s→%d}%s", text[:c.Start], text[c.Start:c.End], c.Reference, text[c.End:])
	}
	return text
}

// expectCites checks texts that are written as show would write them.
func expectCites(t *testing.T, x *Index, marked ...string) {
	t.Helper()
	for _, want := range marked {
		var text strings.Builder
		for piece := range strings.SplitSeq(want, "}") {
			piece, _, _ = strings.Cut(piece, "→")
			text.WriteString(strings.ReplaceAll(piece, "{", ""))
		}
		if got := show(text.String(), x.Find(text.String())); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// numbered is a list in which each number leads to the reference of that index.
func numbered(from, to int) *Index {
	var entries []Entry
	for n := from; n <= to; n++ {
		entries = append(entries, Entry{Reference: n, Label: strconv.Itoa(n)})
	}
	return NewIndex(entries)
}

func TestNumbers(t *testing.T) {
	expectCites(t, numbered(1, 9),
		"Zorb {[1]→1} and Blip{[3, 2]→3}{→2}.",
		"{[1-3; 7]→1}{→2}{→3}{→7}",
		"{[1]→1}{→2}{→3}–{[4]→4}",
		"{[1]→1}, {[4]→4}",
		"{[see 2, Theorem 4]→2} {[3, p. 7]→3} {[5, Sec. 2]→5}",
		"[0, 1] and [3, 224] and [2, x] and [1.5] and [CLS] and (3)",
		"k ∈ [1, 5], in the range of [2, 4]",
	)
}

func TestNumbersInParentheses(t *testing.T) {
	x := numbered(1, 9)
	x.numbers = inParentheses
	expectCites(t, x, "Zorb {(1, 2)→1}{→2} and Doe et al. {(3)→3}", "Eq. (2), f(3), and steps: (1) swim and (2) dive")
}

func TestKeys(t *testing.T) {
	x := NewIndex([]Entry{{Reference: 0, Label: "DRP+17"}, {Reference: 1, Label: "Doe14a"}, {Reference: 2, Label: "Roe et al., 2019"}})
	expectCites(t, x, "Zorb {[DRP⁺17]→0}", "{[DRP + 17, Doe14a]→0}{→1}", "{[XYZ20]→-1} but [MASK]", "{[Roe et al., 2019]→2}")
}

func authorsAndYears() *Index {
	entries := []Entry{
		{Authors: []string{"Jo Doe"}, Year: 2019},
		{Authors: []string{"Jo Doe", "Al Roe"}, Year: 2019},
		{Authors: []string{"Jo Doe", "Bo Poe", "Al Roe"}, Year: 2019, Letter: "a"},
		{Authors: []string{"Jo Doe"}, EtAl: true, Year: 2019, Letter: "b"},
		{Authors: []string{"A. van der Zörb"}, EtAl: true, Year: 2020},
		{Authors: []string{"Blip Team"}, Year: 2021},
		{Authors: []string{"Zorb Team"}, Year: 2021},
		{Authors: []string{"Hal Noé III"}, EtAl: true, Year: 2009},
		{Authors: []string{"Jo Doe"}, Year: 2020},
		{Authors: []string{"A. Moe"}, EtAl: true, Year: 2018},
		{Authors: []string{"B. Moe"}, EtAl: true, Year: 2018},
	}
	for i := range entries {
		entries[i].Reference = i
	}
	return NewIndex(entries)
}

func TestAuthorAndYear(t *testing.T) {
	expectCites(t, authorsAndYears(),
		"Zorb {(Doe, 2019;→0} {Doe & Roe 2019)→1}",
		"Recently, {Doe and Roe (2019)→1} swam, unlike {Doe’s [2019]→0} fish.",
		"{(Doe et al., 2019a,b)→2}{→3} {(Doe, Poe, and Roe, 2019a)→2}",
		"{(Doe, 2019, 2020)→0}{→8} (e.g., {Doe, 2019→0}, p. 4)",
		"Following {van der Zorb et al. (2020)→4} and {Noe III et al., 2009→7}.",
		"{(Zorb Team, 2021)→6} {(B. Moe et al., 2018)→10}",
		"{(Moe et al., 2018a)→9} {(Moe et al., 2018)→-1} {(Unknown et al., 2018)→-1}",
		"the Doe 2019 challenge (May 2019), by Poe and Doe (2020)",
	)
}

func TestAListAsksTheOthersForWhatItLacks(t *testing.T) {
	x := NewIndex([]Entry{{Reference: 20, Label: "1"}})
	x.FallBackOn(numbered(1, 9))
	x.FallBackOn(authorsAndYears())
	expectCites(t, x, "{[1, 5]→20}{→5} {(Doe, 2020)→8}")
}

func TestCitationsLieInOrderWithinAnyText(t *testing.T) {
	x := authorsAndYears()
	x.FallBackOn(numbered(1, 9))
	x.numbers = inParentheses
	pieces := strings.Split("[|]|(|)|1|4|–|,|;| | |Doe|Roe| and | et al.|2019|2020|a|é|[2]| (3)|Doe, 2019", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		var text strings.Builder
		for range 12 {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		end := 0
		for _, c := range x.Find(text.String()) {
			if c.Start < end || c.End < c.Start || c.End > text.Len() {
				t.Fatalf("%q has the citations %v", text.String(), x.Find(text.String()))
			}
			end = c.End
		}
	}
}
