package extract

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestAPrintedVenueIsKeptOrGetsItsUsualName(t *testing.T) {
	for printed, want := range map[string]Optional{
		"Journal of Machine Learning Research":                   "JMLR",
		"International Conference on Machine Learning and Smoke": "International Conference on Machine Learning and Smoke",
	} {
		p := Paper{Header: headerOf(&doc.Document{Imprint: printed, Year: 2021})}
		if p.Rename("smoke.pdf"); p.Venue != want || p.Year != 2021 {
			t.Errorf("%q gives %q, %d", printed, p.Venue, p.Year)
		}
	}
}

func TestACVFNameGivesVenueAndYear(t *testing.T) {
	for file, want := range map[string]Optional{
		"Phantom_Smoke_CVPR_2020_paper.pdf":  "CVPR",
		"Phantom_Smoke_CVPRW_2020_paper.pdf": "CVPR Workshops",
		"Phantom_Smoke_WACVW_2020_paper.pdf": "WACV Workshops",
	} {
		var p Paper
		if p.Rename(file); p.Venue != want || p.Year != 2020 {
			t.Errorf("%s gives %q, %d", file, p.Venue, p.Year)
		}
	}
}
