package ident

import "testing"

func TestAnIdentifierFitsItsVenueAndYear(t *testing.T) {
	for _, c := range []struct {
		doi, venue string
		year       int
		want       bool
	}{
		{"10.1109/cvpr.2016.999", "CVPR", 2016, true},
		{"10.1109/cvpr.2016.999", "CVPR", 2021, false},
		{"10.1109/tpami.2016.999", "CVPR", 2016, false},
		{"10.1109/tpami.2016.999", "TPAMI", 2018, true},
		{"10.18653/v1/2020.acl-main.999", "ACL", 2020, true},
		{"10.18653/v1/2020.acl-main.999", "EMNLP", 2020, false},
		{"10.18653/v1/2020.acl-main.999", "ICLR", 2021, false},
		{"10.18653/v1/n19-9999", "", 2014, false},
		{"10.1000/kl.2001.7", "Kite Letters", 2020, true},
		{"10.1145/nnnnnnn.nnnnnnn", "", 0, false},
		{"10.1145/1122445.1122456", "KDD", 2020, false},
	} {
		if DOIFits(c.doi, c.venue, c.year) != c.want {
			t.Errorf("%+v fails", c)
		}
	}
	if !ArXivFits("1412.9999", 2015) || !ArXivFits("1503.09999", 0) || ArXivFits("1503.0999", 2015) || ArXivFits("1503.09999", 2010) {
		t.Error("an arXiv id must be whole, and near the year")
	}
}
