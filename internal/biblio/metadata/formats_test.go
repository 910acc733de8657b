package metadata

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// All papers and people in these tests are invented.

func parse(t *testing.T, name, text string) *File {
	t.Helper()
	f, err := Parse(name, text)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// onlyRow returns the one row of a file without problems, less its place.
func onlyRow(t *testing.T, name, text string) Row {
	t.Helper()
	f := parse(t, name, text)
	if len(f.Rows) != 1 || len(f.Problems) > 0 {
		t.Fatalf("%q gives %+v", text, f)
	}
	f.Rows[0].Where = ""
	return f.Rows[0]
}

func TestOnlyUnicodeIsRead(t *testing.T) {
	const advice = ` is not UTF-8 text; save the file as UTF-8 (in Excel, as "CSV UTF-8")`
	for content, want := range map[string]string{
		"a\r\nb\r\n\xdcber":        "line 3" + advice,
		"a\r\xdcber":               "line 2" + advice,
		"\xef\xbb\xbfa\n\xdcber":   "line 2" + advice,
		"a\x00b\x00":               "line 1" + advice,
		"\xef\xbb\xbfÜb":           "Üb",
		"\xff\xfe\xdc\x00\x62\x00": "Üb",
		"\xfe\xff\x00\xdc\x00\x62": "Üb",
		"":                         "",
	} {
		path := filepath.Join(t.TempDir(), "a.csv")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		got, err := Text(path)
		if err != nil {
			got = strings.TrimPrefix(err.Error(), path+" ")
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", content, got, want)
		}
	}
}

func TestIgnoredColumnsGetOneMessage(t *testing.T) {
	f := parse(t, "a.csv", "Library\ntitle,year,contries,empty,year,\nA,2019,DE,,2020,x\nB,2019,FR,,2021,y\n")
	want := `a.csv line 2: ignored "contries", "year", column 6; ` +
		`the columns that are read are file, doi, arxiv, title, authors, year, venue and countries`
	if !slices.Equal(f.Problems, []string{want}) || len(f.Rows) != 2 {
		t.Errorf("got %+v", f)
	}
}

func TestAuthorsInACell(t *testing.T) {
	const full, short = "Ada Zorb|Bo van Quux|Cy Flim", "A. Zorb|B. van Quux|C.-Y. Flim"
	for cell, want := range map[string]string{
		"Zorb, Ada; van Quux, Bo; Flim, Cy":                 full,
		"Zorb, Ada (57001); van Quux, Bo (2); Flim, Cy (3)": full,
		"Zorb, Ada and van Quux, Bo and Flim, Jr., Cy":      full,
		"Ada Zorb, Bo van Quux, and Cy Flim, Jr.":           full,
		"Ada Zorb, Bo van Quux & Cy Flim":                   full,
		"Zorb, Ada, Bo van Quux, and Cy Flim":               full,
		"Ada Zorb | Bo van Quux | Cy Flim":                  full,
		"Ada Zorb\nBo van Quux\nCy Flim":                    full,
		"Ada Zorb; Bo van Quux; and Cy Flim;":               full,
		"['Ada Zorb', 'Bo van Quux', 'Cy Flim']":            full,
		"Zorb A.; van Quux B.; Flim C.-Y.":                  short,
		"Zorb A., van Quux B., Flim C.-Y.":                  short,
		"Zorb, A., van Quux, B., & Flim, C.-Y.":             short,
		"A. Zorb, B. van Quux, C.-Y. Flim":                  short,
		"Zorb AE, Flim C":                                   "AE Zorb|C Flim",
		"ZORB A, FLIM CY":                                   "A ZORB|CY FLIM",
		"Ada Zorb, Bo LI":                                   "Ada Zorb|Bo LI",
		"Zorb Flim, Ada":                                    "Ada Zorb Flim",
		"van Quux, Bo Cy":                                   "Bo Cy van Quux",
		"Zorb, A. et al.":                                   "A. Zorb|…",
		"[No author name available]":                        "",
	} {
		row := onlyRow(t, "a.csv", "title,Authors\nT,\""+cell+"\"\n")
		if row.EtAl {
			row.Authors = append(row.Authors, "…")
		}
		if got := strings.Join(row.Authors, "|"); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestAuthorsAgreeAcrossFormats(t *testing.T) {
	want := Row{Title: "Zorb Nets", Authors: []string{"Åda Zorb", "Bo van Quux", "Flim and Sons"}, Splits: []string{"van Quux, Jr., Bo"}}
	for name, text := range map[string]string{
		"a.bib": "@misc{k, title={Zorb Nets}, author={Zorb, {\\AA}da AND\n {van Quux}, Jr., Bo and {Flim and Sons}}}",
		"a.ris": "TY  - GEN\nTI  - Zorb Nets\nAU  - Zorb, Åda\nAU  - van Quux, Bo, Jr.\nAU  - Flim and Sons,\nA2  - Editor, Ed\nER  -",
		"a.json": `{"title": "  <i>Zorb</i>\n Nets ", "author": [{"family": "Zorb", "given": "Åda"},
			{"family": "Quux", "given": "Bo", "non-dropping-particle": "van", "suffix": "Jr."}, {"literal": "Flim and Sons"}]}`,
	} {
		if got := onlyRow(t, name, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	if got := onlyRow(t, "a.bib", "@misc{k, author={Ada Zorb and others}}"); !got.EtAl || !slices.Equal(got.Authors, []string{"Ada Zorb"}) {
		t.Errorf("got %+v", got)
	}
}

func TestPreprintServersAreNoVenues(t *testing.T) {
	for _, name := range []string{
		"arXiv preprint arXiv:1701.00001", "CoRR", "CoRR, abs/1701.00001", "ArXiv e-prints", "arXiv:1701.00001 [cs]", "arXiv.org",
		"arXiv (Cornell University)", "arXiv: Computer Vision and Pattern Recognition", "https://arxiv.org/abs/1701.00001", "bioRxiv",
		"medRxiv", "TechRxiv", "SSRN Electronic Journal", "Available at SSRN 123", "OpenReview.net", "Pre-print", "Research Square",
		"Computing Research Repository (CoRR)", "Submitted to ICLR 2020",
	} {
		if !(Row{Venue: name}).Preprint() {
			t.Errorf("%q is taken for a venue", name)
		}
	}
	for _, name := range []string{
		"ICLR 2020, OpenReview.net", "CVPR (arXiv:1701.00001)", "Corr. Sci.", "Preprints of the Zorb Congress", "Halo",
	} {
		if (Row{Venue: name}).Preprint() {
			t.Errorf("%q is taken for a preprint server", name)
		}
	}
}

func TestPreprintsKeepTheirArXivID(t *testing.T) {
	for _, fields := range []string{
		"journal={arXiv preprint arXiv:1701.00001}", "journal={CoRR}, volume={abs/1701.00001}",
		"eprint={1701.00001v2}, archivePrefix={arXiv}",
		"doi={10.48550/arXiv.1701.00001}", "url={http://arxiv.org/abs/1701.00001}",
		"howpublished={\\url{https://arxiv.org/pdf/1701.00001}}",
	} {
		if row := onlyRow(t, "a.bib", "@misc{k,"+fields+"}"); !row.Preprint() || row.ArXivID() != "1701.00001" {
			t.Errorf("%s: got %+v", fields, row)
		}
	}
	row := onlyRow(t, "a.csv", "title,venue,journal\nT,arXiv:1701.00001,Zorb Letters\n")
	if row.Preprint() || row.Venue != "Zorb Letters" || row.ArXivID() != "1701.00001" {
		t.Errorf("got %+v", row)
	}
}

func TestTeXIsTypeset(t *testing.T) {
	for tex, want := range map[string]string{
		`Zorb{\textendash}Quux, 1--2`:                      "Zorb–Quux, 1–2",
		`\ensuremath{\beta}-Zorb, $\varepsilon$ $\ell_1$`:  "β-Zorb, ε ℓ₁",
		`\mkbibquote{A \mkbibemph{b}} \enquote*{c}`:        "“A b” “c”",
		`{\L}{\o}{\ss} \H{o}\k a{\'\i}\c{c} \={a} {\u g}`:  "Łøß őąíç ā ğ",
		`R\&D at 5\% for \$1, a\_b~c\ d`:                   "R&D at 5% for $1, a_b c d",
		`{\it A} \textbf{B} {\bfseries C} $\mathcal{D}$`:   "A B C D",
		`$O(n \log n)$ in \LaTeX{} \href{http://a.b}{now}`: "O(n log n) in LaTeX now",
		`Zorb{\textquoteright}s 2$\times$ {\textless}3`:    "Zorb’s 2× <3",
	} {
		if got := onlyRow(t, "a.bib", "@misc{k, title={"+tex+"}}").Title; got != want {
			t.Errorf("%s: got %q, want %q", tex, got, want)
		}
	}
}

func TestCrossrefGivesYearAndVenue(t *testing.T) {
	f := parse(t, "a.bib", `@inproceedings{a, title={A}, crossref={Conf19}}
@inproceedings{b, title={B}, date={2020-01}, booktitle={Own}, crossref={conf19}}
@inproceedings{c, title={C}, crossref={lost}}
@proceedings{conf19, title={Zorb Conference}, doi={10.1234/volume}, crossref={series}}
@mvproceedings{series, title={Zorb Series}, year=2019, crossref={conf19}}`)
	want := []Row{
		{Where: "a.bib line 1", Title: "A", Year: 2019, Venue: "Zorb Conference"},
		{Where: "a.bib line 2", Title: "B", Year: 2020, Venue: "Own"},
		{Where: "a.bib line 3", Title: "C"},
	}
	if !reflect.DeepEqual(f.Rows, want) || !slices.Equal(f.Problems, []string{`a.bib line 3: its crossref "lost" is not in this file`}) {
		t.Errorf("got %+v", f)
	}
}

func TestAttachmentPaths(t *testing.T) {
	for field, want := range map[string]string{
		"PDF:files/1/a\u00a0b.pdf:application/pdf":       "files/1/a\u00a0b.pdf",
		`a.pdf:files/1/\$1\: b.PDF:application/pdf`:      "files/1/$1: b.PDF",
		`:a.pdf:PDF:https\://example.org/b.pdf`:          "a.pdf",
		`Text:a.pdf:PDF:https://example.org/b.pdf`:       "a.pdf",
		`:C$\backslash$:/Users/M{\"{u}}l/a{\_}b.pdf:pdf`: "C:/Users/Mül/a_b.pdf",
		`C:\papers\a.pdf`:                 `C:\papers\a.pdf`,
		`:file\:///papers/a%20b.pdf:PDF`:  "/papers/a b.pdf",
		`:https\://example.org/b.pdf:PDF`: "",
		`a.pdf:files/a.html:text/html`:    "",
	} {
		if got := strings.Join(onlyRow(t, "a.bib", "@misc{k, file={"+field+"}}").Files, "|"); got != want {
			t.Errorf("%s: got %q, want %q", field, got, want)
		}
	}
}

func TestRISAsExportersWriteIt(t *testing.T) {
	const common = "TI  – Zorb\r\n  Nets\r\nDO  - 10.1234/ZORB\r\nER  - \r\n\r\n"
	for exporter, c := range map[string]struct{ head, author, file string }{
		"scopus.ris": {head: "TY  - CONF\nAU  - Zorb, A.\nPY  - 2019\nC3  - CVPR\nDB  - Scopus\n", author: "A. Zorb"},
		"wos.ris": {
			head:   "TY  - CPAPER\nAU  - Zorb, AB\nC3  - Zorb University\nT2  - CVPR\nDA  - JUN\nPY  - 2019\nAN  - WOS:1\n",
			author: "AB Zorb",
		},
		"zotero.ris": {
			head: "TY  - CONF\nAU  - Zorb, Ada\nC3  - CVPR\n" +
				"DA  - 2019/06//\nY2  - 2024/01/01/\nL1  - files/1/a.pdf\nL2  - files/2/a.html\n",
			author: "Ada Zorb", file: "files/1/a.pdf",
		},
		"endnote.txt": {
			head: "TY  - JOUR\nAU  - Zorb, Ada\nKW  - one\ntwo\n" +
				"L1  - internal-pdf://7/a b.pdf\ninternal-pdf://8/c.pdf\nPY  - 2019\nT2  - CVPR\n",
			author: "Ada Zorb", file: "7/a b.pdf|8/c.pdf",
		},
	} {
		want := Row{Title: "Zorb Nets", DOI: "10.1234/zorb", Year: 2019, Venue: "CVPR", Authors: []string{c.author}}
		if c.file != "" {
			want.Files = strings.Split(c.file, "|")
		}
		if got := onlyRow(t, exporter, c.head+common); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", exporter, got)
		}
	}
}

func TestABrokenRISRecordCostsOnlyItself(t *testing.T) {
	f := parse(t, "a.ris", "TY  - JOUR\nTI  - A\nTY  - JOUR\nTI  - B\nC3  - Zorb University\nER  -\nTI  - C\nER  -\nTY  - JOUR\nTI  - D")
	want := []string{
		"a.ris line 1: this record has no ER line to end it, and is left out",
		"a.ris line 8: the record that ends here has no TY line, and is left out",
		"a.ris line 9: this record has no ER line to end it, and is left out",
	}
	if !reflect.DeepEqual(f.Rows, []Row{{Where: "a.ris line 3", Title: "B"}}) || !slices.Equal(f.Problems, want) {
		t.Errorf("got %+v", f)
	}
}

func TestFilesOfOneNameAreToldApart(t *testing.T) {
	var files []*File
	for _, path := range []string{"/old/my list.csv", "/new/my list.csv", "/new/b.csv"} {
		files = append(files, parse(t, path, "title,year\nA,2019"))
	}
	places := func() (all []string) {
		NameRows(files)
		for _, f := range files {
			all = append(all, f.Rows[0].Where)
		}
		return all
	}
	if got := places(); !slices.Equal(got, []string{"/old/my list.csv line 2", "/new/my list.csv line 2", "b.csv line 2"}) {
		t.Errorf("got %q", got)
	}
	files = files[1:]
	if got := places(); !slices.Equal(got, []string{"my list.csv line 2", "b.csv line 2"}) {
		t.Errorf("without the first, got %q", got)
	}
}

func TestAnyPathSurvivesStorage(t *testing.T) {
	want, got := &File{Path: "/Th\xe8ses/a.csv", Rows: []Row{{Title: "A"}}}, &File{}
	data, err := json.Marshal(want)
	if err == nil {
		err = json.Unmarshal(data, got)
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
