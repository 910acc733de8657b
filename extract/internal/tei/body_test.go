package tei

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// show joins texts with " | ", and writes each citation as {printed→reference}.
func show(texts ...doc.Text) string {
	var all []string
	for _, t := range texts {
		s := t.Text
		for _, c := range slices.Backward(t.Cites) {
			s = fmt.Sprintf("%s{%s→%d}%s", s[:c.Start], s[c.Start:c.End], c.Reference, s[c.End:])
		}
		all = append(all, s)
	}
	return strings.Join(all, " | ")
}

func cite(id, printed string) string {
	return `<ref type="bibr" target="#` + id + `">` + printed + `</ref>`
}

func expectParagraphs(t *testing.T, cases map[string]string) {
	t.Helper()
	for div, want := range cases {
		equal(t, div, show(file{body: "<div>" + div + "</div>"}.read(t).Sections[0].Paragraphs...), want)
	}
}

func TestCitations(t *testing.T) {
	expectParagraphs(t, map[string]string{
		`<p>Zorb ` + cite("b0", "[1]") + `.</p>`:                      "Zorb {[1]→1}.",
		`<p>Zorb ` + cite("b0", "[22,") + cite("b1", "21]") + `.</p>`: "Zorb {[22,→1} {21]→0}.",
		`<p>Zorb` + cite("b0", "[1]") + `swims.</p>`:                  "Zorb {[1]→1} swims.",
		`<p>Zorb (` + cite("b0", "Doe, 2019") + `)</p>`:               "Zorb ({Doe, 2019→1})",
		`<p>` + cite("b1", "Doe (2019)") + ` swam.</p>`:               "{Doe (2019)→0} swam.",
		`<p>Zorb` + cite("b0", "") + `.</p>`:                          "Zorb{→1}.",
		`<p>Zorb ` + cite("b7", "[8]") + `</p>`:                       "Zorb {[8]→-1}",
		`<p>Zorb <ref type="bibr">[1]</ref></p>`:                      "Zorb {[1]→-1}",
		`<p>Zorb<ref type="foot" target="#foot_0">2</ref> swims.</p>`: "Zorb swims.",
		`<p>See Table<ref type="table">2</ref>.</p>`:                  "See Table 2.",
	})
}

func TestParagraphs(t *testing.T) {
	expectParagraphs(t, map[string]string{
		`<p><s>It ebbs.</s><s>It flows.</s></p><p>It rests.</p>`:          "It ebbs. It flows. | It rests.",
		"<p>Zorb<hi>Net</hi>\n\t is eﬃcient.</p><p> </p>":                 "ZorbNet is efficient.",
		`<p>It<formula>x</formula>ebbs<note>n</note>now.</p>`:             "It ebbs now.",
		`<list><item>Ebb</item><item>Flow</item></list>`:                  "Ebb Flow",
		`<p>Let</p><formula/><p>as ` + cite("b0", "[1]") + `</p><p>b</p>`: "Let as {[1]→1} | b",
		`<p>Let</p><formula/><p>Then it ebbs.</p>`:                        "Let | Then it ebbs.",
		`<p>It ebbs.</p><formula/><p>where x is small.</p>`:               "It ebbs. | where x is small.",
		`<formula/><p>where x is small.</p>`:                              "where x is small.",
	})
}

func TestSections(t *testing.T) {
	d := file{
		abstract: `<div><p>Ebb.</p><p>Flow.</p></div>`,
		body: `<div><head n="2.">Method</head></div><div/><div><head>IV. TIDES</head><div><head n="4.1">Inner</head></div></div>
			<div><p>Loose.</p></div>`,
		back: `<div type="acknowledgement"><div><head>Thanks</head></div></div><div type="annex"><div><head>A Proofs</head></div></div>`,
	}.read(t)
	equal(t, "abstract", show(d.Abstract...), "Ebb. | Flow.")
	equal(t, "sections", d.Sections, []doc.Section{
		{Number: "2", Heading: "Method"},
		{Heading: "IV. TIDES"},
		{Number: "4.1", Heading: "Inner"},
		{Paragraphs: []doc.Text{{Text: "Loose."}}},
		{Heading: "A Proofs", Annex: true},
	})
}

func TestAFigureBelongsToTheFirstSectionThatRefersToIt(t *testing.T) {
	const see = `<p>See <ref type="figure" target="#fig_0">1</ref></p>`
	d := file{
		abstract: see,
		body: `<div><head>One</head></div><div>` + see + `</div><div>` + see + `</div>` +
			`<figure xml:id="fig_0"><figDesc>Ebb <ref type="table" target="#tab_0">1</ref></figDesc></figure>` +
			`<figure xml:id="tab_0" type="table"><table><row><cell>Zorb</cell><cell/></row></table></figure>`,
	}.read(t)
	equal(t, "figures", d.Figures, []doc.Figure{
		{Caption: doc.Text{Text: "Ebb 1"}, Section: 1},
		{Table: true, Rows: [][]doc.Cell{{{Content: doc.Text{Text: "Zorb"}}, {}}}, Section: doc.None},
	})
}

func TestALongCaptionThatRepeatsTheBodyIsDropped(t *testing.T) {
	short, long := strings.Repeat("a", 40), strings.Repeat("a", 41)
	for caption, want := range map[string]string{short: short, long: "", long + "b": long + "b"} {
		d := file{body: `<div><p>So ` + long + `.</p></div><figure><figDesc>` + caption + `</figDesc></figure>`}.read(t)
		equal(t, caption, d.Figures[0].Caption.Text, want)
	}
}

func TestPlainCitationsInTablesAndCaptionsAreLinkedLikeThoseOfTheBody(t *testing.T) {
	prose := `<div><p>` + cite("b0", "[12,") + cite("b1", "(Doe et al., 2019a;") + cite("b1", "[12]") + `</p></div>`
	for text, want := range map[string]string{
		"Zorb [12]":                    "Zorb {[12]→1}",
		"Zorb (Doe et al. 2019a)":      "Zorb {(Doe et al. 2019a)→0}",
		"Zorb [Roe, 2018] [13]":        "Zorb {[Roe, 2018]→-1} {[13]→-1}",
		"Zorb [1024] (2019) (in 2019)": "Zorb [1024] (2019) (in 2019)",
		"[12] " + cite("b1", "[2]"):    "[12] {[2]→0}",
	} {
		figure := `<figure><figDesc>` + text + `</figDesc><table><row><cell>` + text + `</cell></row></table></figure>`
		got := file{body: prose + figure}.read(t).Figures[0]
		equal(t, text, show(got.Caption, got.Rows[0][0].Content), want+" | "+want)
	}
}
