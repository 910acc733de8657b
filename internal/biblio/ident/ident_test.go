package ident

import "testing"

func expect[T comparable](t *testing.T, f func(string) T, cases map[string]T) {
	t.Helper()
	for input, want := range cases {
		if got := f(input); got != want {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
		}
	}
}

func TestDOI(t *testing.T) {
	expect(t, DOI, map[string]string{
		"(https://doi.org/10.9999/Tide.42).": "10.9999/tide.42",
		"10.9999/a(1)b and 10.9999/c":        "10.9999/a(1)b",
		`<a href="10.123456789/a">`:          "10.123456789/a",
		"10.999/a":                           "",
		"10.1234567890/a":                    "",
		"10.9999/":                           "",
	})
}

func TestArXiv(t *testing.T) {
	expect(t, ArXiv, map[string]string{
		"arXiv:3101.00042v7[cs.CL]": "3101.00042",
		"CoRR, abs/0712.0042":       "0712.0042",
		"/pdf/4910.00042.pdf":       "4910.00042",
		"ARXIV : 3101.00042":        "3101.00042",
		"arXiv -- 3101.00042":       "",
		"3101.00042":                "",
		"arXiv:0612.0042":           "",
		"arXiv:5001.0042":           "",
		"arXiv:3100.00042":          "",
		"arXiv:3113.00042":          "",
		"arXiv:3101.042":            "",
		"arXiv:3101.000042":         "",
	})
	expect(t, ArXivYear, map[string]int{"0712.0042": 2007, "3101.00042": 2031, "": 0})
}

func TestYear(t *testing.T) {
	expect(t, Year, map[string]int{
		"1600": 1600, "2049": 2049, "pp. 1204, 1999a, 2001": 1999, "2019-06-02": 2019, "1599": 0, "2050": 0, "20077": 0, "12019": 0, "": 0,
	})
}

func TestFromFile(t *testing.T) {
	expect(t, FromFile, map[string]File{
		"papers/3101.00042v2.pdf":       {ArXiv: "3101.00042", Version: 2},
		"arXiv-3101.00042.tei.xml":      {ArXiv: "3101.00042"},
		"2031.emnlp-main.7.pdf.tei.xml": {Year: 2031, Venue: "emnlp"},
		"P19-9999.grobid.tei.xml":       {Year: 2019, Venue: "ACL"},
		"d49-9999.xml":                  {Year: 2049, Venue: "EMNLP"},
		"C50-9999":                      {Year: 1950, Venue: "COLING"},
		"W00-9999.pdf":                  {Year: 2000},
		"Z19-9999.pdf":                  {},
		"P19-99999.pdf":                 {},
		"notes on 3101.00042.pdf":       {},
		"3101.00042/paper.pdf":          {},
		"2031.tide-notes.pdf":           {},
	})
}

func TestCVFNames(t *testing.T) {
	for name, want := range map[string]File{
		"papers/Phantom_Smoke_in_Aerial_Images_CVPR_2020_paper.pdf": {Venue: "CVPR", Year: 2020},
		"Phantom_Smoke_ICCVW_2019_paper.tei.xml":                    {Venue: "ICCV Workshops", Year: 2019},
		"Ada_Phantom_Smoke_ECCV_2018_paper (1).pdf":                 {Venue: "ECCV", Year: 2018},
		"notes_on_CVPR_2020.pdf":                                    {},
	} {
		if got := FromFile(name); got != want {
			t.Errorf("%s gives %+v, want %+v", name, got, want)
		}
	}
}
