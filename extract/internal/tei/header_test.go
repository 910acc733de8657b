package tei

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestTitle(t *testing.T) {
	for f, want := range map[file]string{
		{title: "Tide<hi>Net</hi>s at<lb/>Sea"}:                            "TideNets at Sea",
		{title: "Doe&amp;apos;s Tides"}:                                    "Doe's Tides",
		{title: "Virtual Event"}:                                           "",
		{source: "<analytic><title>Ebb</title></analytic>"}:                "Ebb",
		{title: "Flow", source: "<analytic><title>Ebb</title></analytic>"}: "Flow",
	} {
		equal(t, f.title+f.source, f.read(t).Title, want)
	}
}

func TestNotesComeFromHeaderBannerAndFirstPage(t *testing.T) {
	d := file{
		title:  "Published as a conference paper at ICLR 2031 TIDES AT SEA",
		source: `<note type="submission">Received in May</note>`,
		body:   `<note place="foot">Proceedings of Tides 2031</note><note place="foot">We thank the sea.</note><note>a@b.example</note>`,
	}.read(t)
	equal(t, "title", d.Title, "TIDES AT SEA")
	want := []string{"Received in May", "Published as a conference paper at ICLR 2031", "Proceedings of Tides 2031", "a@b.example"}
	equal(t, "notes", d.Notes, want)
}

func TestYear(t *testing.T) {
	for date, want := range map[string]int{
		`<date when="2019-06-02">2 June 2018</date>`: 2019,
		`<date>July 5 -10, 2020</date>`:              2020,
		`<date when="-1"/>`:                          0,
		`<date when="20077">20077</date>`:            0,
		``:                                           0,
	} {
		equal(t, date, file{published: date}.read(t).Year, want)
	}
	both := file{published: `<date when="2021"/>`, source: `<monogr><imprint><date when="2019"/></imprint></monogr>`}
	equal(t, "the imprint counts first", both.read(t).Year, 2019)
}

func TestVenueAndIdentifiers(t *testing.T) {
	d := file{source: `<monogr><title level="m">Tide Days</title><meeting>Reefton</meeting></monogr>
		<idno type="MD5">0A1B2C3D4E5F60718293A4B5C6D7E8F9</idno>
		<idno type="DOI">https://doi.org/10.9999/Tide.42).</idno><idno type="DOI">10.9999/other</idno>
		<idno type="arXiv">arXiv:3101.00042v7[cs.CL]</idno>`}.read(t)
	equal(t, "venue", d.Venue, "Tide Days, Reefton")
	equal(t, "DOI", d.DOI, "10.9999/tide.42")
	equal(t, "arXiv", d.ArXiv, "3101.00042")
}

func TestAuthors(t *testing.T) {
	d := file{source: `<analytic>
		<author><persName><surname>Doe</surname><forename>Ann</forename><forename>B</forename></persName><email>ann@reef.example</email>
			<affiliation><orgName>Reef Lab</orgName><address><settlement>Ulm</settlement><country key="de">Germany</country></address>
			</affiliation>
			<affiliation><note type="raw_affiliation">Tide Lab, Peru</note><orgName>Tide</orgName><address><country>Peru</country></address>
			</affiliation></author>
		<author><affiliation>Kite Works</affiliation></author></analytic>`}.read(t)
	ann := []doc.Affiliation{{Text: "Reef Lab, Ulm, Germany", Country: "DE"}, {Text: "Tide Lab, Peru"}}
	equal(t, "authors", d.Authors, []doc.Author{
		{Name: "Ann B Doe", Email: "ann@reef.example", Affiliations: ann},
		{Affiliations: []doc.Affiliation{{Text: "Kite Works"}}},
	})
}

func TestReferences(t *testing.T) {
	const doe = `<author><persName><forename>A</forename><surname>Doe</surname></persName></author><author/>`
	for _, c := range []struct {
		entry string
		want  doc.Reference
	}{
		{
			entry: `<analytic><title level="a">Tides</title>` + doe + `<title>A second title</title></analytic>
				<monogr><title level="m">Proc. Reef Days</title><meeting>Reef Days</meeting>
				<imprint><date when="2019"/></imprint></monogr>`,
			want: doc.Reference{Title: "Tides", Authors: []string{"A Doe"}, Year: 2019, Venue: "Proc. Reef Days"},
		},
		{
			entry: `<monogr><title level="m">Tides</title>` + doe + `<idno type="arXiv">3101.00042</idno></monogr>`,
			want:  doc.Reference{Title: "Tides", Authors: []string{"A Doe"}, ArXiv: "3101.00042"},
		},
		{
			entry: `<monogr><title level="j">Reef Letters</title><meeting>Ulm</meeting><ptr target="https://doi.org/10.9999/a"/></monogr>`,
			want:  doc.Reference{Venue: "Reef Letters Ulm", DOI: "10.9999/a"},
		},
	} {
		equal(t, c.entry, file{references: "<biblStruct>" + c.entry + "</biblStruct>"}.read(t).References, []doc.Reference{c.want})
	}
}
