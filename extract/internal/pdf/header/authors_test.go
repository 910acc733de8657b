package header

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/affiliation"
)

func TestAuthors(t *testing.T) {
	const want = "Ada Phantom, Ben van Notreal, C.D. Meng"
	for _, byline := range []string{
		"12 Ada Phantom, Ben van Notreal and C.D. Meng",
		"12 Ada Phantom^1,2^, Ben van Notreal^2∗ & C.D. Meng^1\n12 ^1^Plume Works ^2^Haze House",
		"12 Ada Phantom, Member, IEEE, Ben van Notreal, Senior Member, IEEE, and C.D. Meng",
		"12 Ada Phantom MEng^1 | Ben van Notreal MD, PhD^2 | C.D. Meng^1",
		"12b Ada Phantom^1\n12 Ben van Notreal^1\tC.D. Meng^2\n12 ^1^Plume Works",
		"12 Ada Phantom^1^, Ben van\n12 Notreal^1^, C.D. Meng^2",
		"12 Ada Phantom\tBen van Notreal\n12 Google Brain\tGoogle Brain\n\n12 C.D. Meng\n12 Invented University\n12 Santa Fake, CA",
		"10 ADA PHANTOM, Invented Agency, A*STAR\n10 Ben van Notreal and C.D. Meng, Invented University, Hong Kong",
		"10b Ada Phantom\tada@example.org\n10i Plume Works\n\n10b Ben van Notreal\n10b C.D. Meng\n10i Haze House\n\n10b Editor: Eve Unreal",
	} {
		if d, _ := read(typeset(plumeTitle + byline + "\n" + plumeText)); authorsOf(d) != want {
			t.Errorf("%q gives %q", byline, authorsOf(d))
		}
	}
}

func TestFirstCountry(t *testing.T) {
	const (
		marked   = "12 Ada Phantom^2,∗^, Ben Notreal^1\n"
		unmarked = "12 Ada Phantom, Ben Notreal\n"
	)
	for name, c := range map[string]struct{ byline, foot, lastPage, want string }{
		"by its mark": {byline: marked + "9 ^1^Haze Institute, Lyon, France\n9 ^2^Plume University, Oslo, Norway", want: "NO"},
		"in a footnote": {
			byline: marked, want: "NO",
			foot: "8 ^∗^Work done at Haze Institute, France ^1^Haze Institute, France\n8 ^2^Plume University, Oslo, Norway. Correspondence to: Ben",
		},
		"in its column": {
			byline: "12 Ada Phantom\n9 Plume University\n9 Oslo, Norway\nat 320 62\n12 Ben Notreal\n9 Haze Institute, France\nat 50 120",
			want:   "NO",
		},
		"is with": {
			byline: unmarked, want: "NO",
			foot: "8 This work was supported by the Fund of Chile. B. Notreal is with\n8 Haze Institute, Lyon, France. A. Phantom is with the\n" +
				"8 Dept. of Smoke, Plume University, Oslo, Norway (e-mail: ada@example.fr).",
		},
		"ACM's addresses": {
			byline: unmarked, want: "NO",
			foot: "8 Authors’ addresses: Ben Notreal, Haze Institute, France; Ada\n8 Phantom, ada@example.org, Plume University, Norway.",
		},
		"on the last page": {
			byline: marked, want: "NO",
			lastPage: "9b Author details\n8 ^1^Haze Institute, Lyon, France. ^2^Plume University, Oslo, Norway.",
		},
		"before the closing e-mail address": {
			byline: unmarked, want: "NO", lastPage: "8 PLUME UNIVERSITY, OSLO, NORWAY\n8 Email address: ada@example.org",
		},
		"not the editor's": {
			byline: unmarked + "9 Plume Works", foot: "8 Edited by: Eve Unreal,\n8 Haze University, Italy",
		},
		"not a co-author's":    {byline: marked + "9 ^1^Haze Institute, Lyon, France\n9 ^2^Plume Works"},
		"not the conference's": {byline: unmarked, foot: "8 3rd Conference on Smoke Science (CSS 2021), Sydney, Australia."},
		"not a caption's":      {byline: unmarked, foot: "8 Figure 1: PLUME-TOGO at Invented University."},
		"by e-mail":            {byline: unmarked + "9 ben.notreal@example.fr, aphantom@example.no", want: "NO"},
	} {
		d, _ := read(typeset(plumeTitle+c.byline+"\n"+plumeText+"foot\n"+c.foot, c.lastPage))
		if _, got := affiliation.Countries(d); got != c.want {
			t.Errorf("%s: %q, want %q, from %+v", name, got, c.want, d.Authors)
		}
	}
}
