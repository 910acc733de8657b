package main

import "testing"

func TestPairsTogetherAndApart(t *testing.T) {
	together, apart := scorePairs([]contestant{
		{"first", "96", "a"}, {"first", "96", "a"}, {"first", "192", "b"},
		{"second", "96", "c"}, {"second", "192", "c"},
		{"third", "", ""}, {"third", "", ""},
	}, &noMistakes{})
	if together.Percent() != 50 || together.Whole != 2 || apart.Percent() != 50 || apart.Whole != 2 {
		t.Errorf("together %+v, apart %+v", together, apart)
	}
}

type noMistakes struct{}

func (*noMistakes) mistake(string, ...any) {}
