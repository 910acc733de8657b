package metadata

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestExportsAreReadWhole(t *testing.T) {
	for file, want := range map[string][]string{
		"ieee-xplore.bib":    {"HawkNet 2011: Jane Doe|Rick Roe []", "KiteNet 2012: Paula Poe []", "QuillNet 2013: Max Moe []"},
		"web-of-science.txt": {"HarborCam 2016: Jane Doe []"},
		"names.bib": {
			"FalconNet 2017: Lena van der Spook|Ben Notreal []",
			"InkReader 2017: Lina Ben Fictif|Gabriel José Fantasma Irreal|Invented Health Organization|Hal Phantom|Jan Zmyślęcki|Thị Tưởng " +
				`["Ben Fictif, Lina" "Fantasma Irreal, Gabriel José" "Phantom, III, Hal"]`,
			"RiddleBench 2018: Jane Doe []",
		},
	} {
		f, err := Read("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, r := range f.Rows {
			name, _, _ := strings.Cut(r.Title, ":")
			got = append(got, fmt.Sprintf("%s %d: %s %q", name, r.Year, strings.Join(r.Authors, "|"), r.Splits))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", file, diff)
		}
	}
}

func TestTheOtherRowsTellOnePersonFromTwo(t *testing.T) {
	const cell = `T,"Fantasma Irreal, Gabriel José"` + "\n"
	for text, want := range map[string]int{
		"title,author\n" + cell + `U,"Doe, Jo; Roe, Al"`:       1,
		"title,author\n" + cell + `U,"Doe, Jo"`:                1,
		"title,author,Item Type\n" + cell:                      1,
		"title,author\n" + cell + `U,"Jo Doe, Al Roe, Bo Poe"`: 2,
	} {
		f, err := Parse("a.csv", text)
		if err != nil || len(f.Rows[0].Authors) != want {
			t.Errorf("%s: got %+v, %v", text, f, err)
		}
	}
}

func TestBibTeXValuesKeepWhatTheySay(t *testing.T) {
	row := onlyRow(t, "a.bib", `@misc{k, title={{P}@k(all) in $O(n^2)$ with $\ell_{1}$ and top_1},
		author={Gabriel {Fantasma Irreal} and Nguy{\~{\^e}}n, T{\h{\horn o}}}}`)
	if row.Title != "P@k(all) in O(n²) with ℓ₁ and top_1" || strings.Join(row.Authors, "|") != "Gabriel Fantasma Irreal|Tở Nguyễn" ||
		len(row.Splits) != 1 {
		t.Errorf("got %+v", row)
	}
}
