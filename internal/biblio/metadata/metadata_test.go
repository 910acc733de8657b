package metadata

import (
	"reflect"
	"testing"
)

var samples = map[string]string{
	"plain.csv": "title,year,venue\nÜber Nets,2019,CVPR\n",
	"excel.csv": "My library\r\n\r\n Title ;Publication Year;VENUE;\r\n;;;\r\n\"Über Nets\";2.019;CVPR;\r\n",
	"dates.tsv": "Title\tDate\tJournal\nÜber Nets\t3 March 2019\tCVPR",
	"zotero.bib": "@String{c = \"CV\"}\n% a note\n" +
		"@InProceedings{k,\n  title = {{\\\"U}ber\n {Nets}},\n  booktitle = c # {PR}, year = 2019,\n}",
	"csl.json":   `[{"title": "Über Nets", "container-title": "CVPR", "issued": {"date-parts": [[2019, 3]]}}]`,
	"scopus.ris": "TY  - CONF\nTI  - Über Nets\nT2  - CVPR\nPY  - 2019///\nER  - \n",
}

func TestFormatsAgree(t *testing.T) {
	for name, text := range samples {
		f, err := Parse(name, text)
		if err != nil || len(f.Rows) != 1 || len(f.Problems) > 0 {
			t.Fatalf("%s: %+v, %v", name, f, err)
		}
		if want := (Row{Where: f.Rows[0].Where, Title: "Über Nets", Year: 2019, Venue: "CVPR"}); !reflect.DeepEqual(f.Rows[0], want) {
			t.Errorf("%s: got %+v", name, f.Rows[0])
		}
	}
}

func TestProblemsNameTheirLines(t *testing.T) {
	f, _ := Parse("a.csv", "file,year,countries\na.pdf,3/4/19,germany; usa\nb.pdf,2019,Atlantis\n")
	want := []string{`a.csv line 2: "3/4/19" has no year of four digits`, `a.csv line 3: "Atlantis" is not a country's name or ISO code`}
	if !reflect.DeepEqual(f.Problems, want) || !reflect.DeepEqual(f.Rows[0].Countries, []string{"DE", "US"}) {
		t.Errorf("got %+v", f)
	}
}

func TestZoteroAttachments(t *testing.T) {
	got := attachments(`Full Text:files/1/a.pdf:application/pdf;Snapshot:files/2/a.html:text/html;PDF:C\:\\z\\b.pdf:application/pdf;c.pdf`)
	if want := []string{"files/1/a.pdf", `C:\z\b.pdf`, "c.pdf"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzParse(f *testing.F) {
	for name, text := range samples {
		f.Add(name, text)
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		if file, err := Parse(name, text); (file == nil) == (err == nil) {
			t.Errorf("got %v and %v", file, err)
		}
	})
}
