package markers

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestWhatOnlyVariesAWorksMethodIsNoInvention(t *testing.T) {
	main := method(5, "ZorbNet", alpha)
	for name, same := range map[string]bool{
		"ZorbNet-BC": true, "ZorbNet+FPN": true, "ZorbNet fold head": true, "12-layer ZorbNet": true, "deep Zorb network": true,
		"ZorbNet v2": false, "ZorbNet-R1": false, "ZorbNet++": false, "ZorbNeXt": false, "bidirectional ZorbNet": false, "fold pooling": false,
	} {
		if got := len(link("", main, method(2, name, alpha)).Markers) == 1; got != same {
			t.Errorf("%s: same is %v", name, got)
		}
	}
	check(t, "ZorbNet 5 | ZorbNet-BC 2", main, method(2, "ZorbNet-BC", beta))
	check(t, "ZorbNet 5 | ZorbNet-BC 2", main, method(2, "ZorbNet-BC"))
	check(t, "zorb 5 | zorb map 2", method(5, "zorb", alpha), method(2, "zorb map", alpha))
	check(t, "Zorb initialization 5", method(3, "Zorb initialization", alpha), method(2, "Zorb initializer", alpha))

	check(t, "ZorbNet 43", method(41, "ZorbNet", alpha), method(2, "bidirectional ZorbNet", alpha))
	both := invent.New("Folding with ZorbNet and ZorbNet-BC", "Alpha", 2015, "", "")
	check(t, "ZorbNet 5 | ZorbNet-BC 2", method(5, "ZorbNet", both), method(2, "ZorbNet-BC", both))
}
