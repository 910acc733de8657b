package venue

import "testing"

func TestPrint(t *testing.T) {
	for name, want := range map[string]Printed{
		"ICML":                    {Title: "International Conference on Machine Learning (ICML)"},
		"ECCV Workshops":          {Title: "European Conference on Computer Vision (ECCV) Workshops"},
		"TMI":                     {Title: "IEEE Transactions on Medical Imaging", Journal: true},
		"Nature":                  {Title: "Nature", Journal: true},
		"SIGGRAPH":                {Title: "SIGGRAPH"},
		"Symposium on Kites":      {Title: "Symposium on Kites"},
		"Kite Signal Processing":  {Title: "Kite Signal Processing", Journal: true},
		"Proceedings of the IEEE": {Title: "Proceedings of the IEEE", Journal: true},
	} {
		if got := Print(name); got != want {
			t.Errorf("Print(%q) = %+v, want %+v", name, got, want)
		}
	}
}
