package tei

import (
	"fmt"
	"strings"
	"testing"
)

// withSixReferences reads a paragraph in which "{[3]}" is a citation without a target, and "{[3]>2}" one that leads to the third entry.
func withSixReferences(t *testing.T, paragraph string) string {
	t.Helper()
	var xml strings.Builder
	xml.WriteString("<TEI><text><body><div><p>")
	for piece := range strings.SplitSeq(paragraph, "}") {
		before, citation, is := strings.Cut(piece, "{")
		xml.WriteString(before)
		if printed, target, _ := strings.Cut(citation, ">"); is {
			fmt.Fprintf(&xml, `<ref type="bibr" target="#b%s">%s</ref>`, target, printed)
		}
	}
	xml.WriteString("</p></div></body><back><listBibl>")
	for i, author := range []string{"Doe", "Roe", "Poe", "Poe", "Moe", "Noé"} {
		fmt.Fprintf(&xml, `<biblStruct xml:id="b%d"><monogr><author><persName><surname>%s</surname></persName></author>`, i, author)
		if author == "Moe" {
			xml.WriteString(strings.Repeat("<author><persName><surname>Zoe</surname></persName></author>", 2))
		}
		xml.WriteString(`<imprint><date when="2019"/></imprint></monogr></biblStruct>`)
	}
	d, err := Read([]byte(xml.String() + "</listBibl></back></text></TEI>"))
	if err != nil {
		t.Fatal(err)
	}
	return show(d.Sections[0].Paragraphs...)
}

func TestCitationsWithoutTarget(t *testing.T) {
	for _, c := range []struct{ why, in, want string }{
		{"between linked numbers", "{[1]>0} {[2]} {[3]>2}", "{[1]→0} {[2]→1} {[3]→2}"},
		{"after the list has slipped", "{[2]>2} {[3]} {[4]>4}", "{[2]→2} {[3]→3} {[4]→4}"},
		{"where the list slips", "{[1]>0} {[2]} {[3]>3}", "{[1]→0} {[2]→-1} {[3]→3}"},
		{"linked elsewhere", "{[2]>4} {[2]}", "{[2]→4} {[2]→4}"},
		{"the last, in a list of the right length", "{[4]>3} {[6]}", "{[4]→3} {[6]→5}"},
		{"beyond what is known", "{[4]>3} {[5]}", "{[4]→3} {[5]→-1}"},
		{"one of several", "{[1,} {2]} {[3]>2}", "{[1,→0} {2]→1} {[3]→2}"},
		{"a range", "{[1-2]} {[3]>2}", "{[1-2]→0}{→1} {[3]→2}"},
		{"an interval", "{[0,} {1]} {[3]>2}", "{[0,→-1} {1]→-1} {[3]→2}"},
		{"author and year", "{(Roe, 2019;} {Noe 2019)}", "{(Roe, 2019;→1} {Noe 2019)→5}"},
		{"an entry with too many authors", "{(Moe and Zoe 2019)} {(Moe et al. 2019)}", "{(Moe and Zoe 2019)→-1} {(Moe et al. 2019)→4}"},
		{"namesakes", "{(Poe, 2019)}", "{(Poe, 2019)→-1}"},
		{"a year with a letter", "{(Roe, 2019b)}", "{(Roe, 2019b)→-1}"},
	} {
		equal(t, c.why, withSixReferences(t, c.in), c.want)
	}
}
