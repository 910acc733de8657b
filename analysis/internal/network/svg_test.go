package network

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/internal/output/table"
)

func drawn(t *testing.T, n *Network, focus string) *etree.Document {
	t.Helper()
	picture := etree.NewDocument()
	if err := picture.ReadFromString(written(t, func(w io.Writer) error { return n.WriteSVG(t.Context(), w, focus) })); err != nil {
		t.Fatal(err)
	}
	return picture
}

func texts(elements []*etree.Element) string {
	var all []string
	for _, e := range elements {
		all = append(all, e.Text())
	}
	return strings.Join(all, " ")
}

func TestAPictureSaysWhatItShowsAndLeavesOut(t *testing.T) {
	n := Lineage(&table.Table{Columns: lineageColumns, Omitted: 5, Rows: [][]any{
		{"A", "B", "On B", 3, "B extends A.", 2015, 2017, 9, 4},
		{"B", "C", "On C", nil, "C extends B.", 2017, nil, 4, 1},
	}})
	picture := drawn(t, n, "B")
	expect(t, texts(picture.FindElements("//g[@class='node']/text")), "A B C")
	expect(t, texts(picture.FindElements("//g[@class='edge']/title")), "A → B: B extends A. [On B, p. 3] B → C: C extends B. [On C]")
	expect(t, texts(picture.FindElements("/svg/text")), `2015 2017 n.d. An arrow leads from a method to one that builds on it.
		Dotted: year unknown. Shown: 2 of 7 arrows, for the nearest and most used.`)
	expect(t, texts(drawn(t, roadmapOf(), "B").FindElements("/svg/text")), "This roadmap has no edges.")
}

func TestHostileNamesStayTextInAPicture(t *testing.T) {
	for _, name := range []string{
		`</text><script>alert(1)</script>`, `"] s0 -> s1 [image="x"`, `<b>\N&lt;]]>`, "a\x00\x1b[2J\u202e\xff\uffff", "%s%!d", "图神经网络", " ",
	} {
		n := Lineage(&table.Table{Columns: lineageColumns, Rows: [][]any{{name, "B", name, 1, name, 2015, 2016, 1, 1}}})
		picture := drawn(t, n, name)
		for _, e := range picture.FindElements("//*") {
			if !slices.Contains([]string{"svg", "title", "g", "rect", "path", "text"}, e.Tag) {
				t.Errorf("%q makes a <%s>", name, e.Tag)
			}
		}
		want := strings.ReplaceAll(table.Printable(name), "\uffff", "\ufffd") // XML has no such character
		expect(t, texts(picture.FindElements("//g[@class='node']/text")), want+" B")
		if tree := strings.Join(n.Tree("B"), ""); strings.ContainsAny(tree, "\x00\x1b\u202e") {
			t.Errorf("the tree is %q", tree)
		}
	}
}
