package genre

import "testing"

func TestSurvey(t *testing.T) {
	for title, want := range map[string]bool{
		"A SURVEY OF KITES":                           true,
		"Kites in Aerial Imaging: A Critical Review":  true,
		"Overview of the Kite Track":                  true,
		"Kite Detection: Systematic Review and Tests": true,
		"A brief review of folds":                     true,
		"An overview of folds":                        true,
		"Folding product reviews":                     false,
		"A model of review ratings":                   false,
		"A Tutorial on Kites":                         true,
		"Mining Product Review Texts":                 false,
		"Surveying Coasts with Kites":                 false,
		"Multi-View Kite Detection":                   false,
	} {
		if got := Survey(title); got != want {
			t.Errorf("%q: got %t", title, got)
		}
	}
}
