package results

import "testing"

func TestOwnRows(t *testing.T) {
	placed("Results on Reef.", `
		Method              F1
		Alpha [1]           11.1
		Beta (our impl.)    12.2
		Alpha + ZorbNet     13.3
		Ours-large          14.4
		w/o memory          15.5
		Full model          16.6`).check(t,
		"Alpha|Reef|F1||11.1", "Beta (our impl.)|Reef|F1||12.2", "Alpha + ZorbNet|Reef|F1||13.3*",
		"ZorbNet-large|Reef|F1||14.4*", "ZorbNet-large w/o memory|Reef|F1||15.5*", "ZorbNet|Reef|F1||16.6*")
}

func TestUncitedRowsAfterCitedOnesAreOwn(t *testing.T) {
	placed("Results on Reef.", `
		Method       F1
		Alpha [1]    11.1
		Beta [2]     12.2
		Two towers   13.3
		Human        14.4`).check(t, "Alpha|Reef|F1||11.1", "Beta|Reef|F1||12.2", "Two towers|Reef|F1||13.3*", "Human|Reef|F1||14.4")
}

func TestSizesTellModelsApart(t *testing.T) {
	placed("Results on Reef.", `
		Model     Size   F1
		ZorbNet   7B     11.1
		ZorbNet   13B    12.2`).check(t, "ZorbNet 7B|Reef|F1||11.1*", "ZorbNet 13B|Reef|F1||12.2*")
}
