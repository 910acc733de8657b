package title

import "testing"

func TestATitleAnnouncesADataset(t *testing.T) {
	for text, want := range map[string]bool{
		"Zorb: A Data Set of folds": true, "Zorb: the big benchmark": true, "Zorb: an open database": true,
		"A dataset of folds": false, "Zorb: learning from a dataset": false, "Zorb: a study of datasets": false,
	} {
		if IsOfDataset(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
