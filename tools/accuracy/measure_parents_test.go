package main

import "testing"

func TestParentsAreScoredByTheirResolvedNames(t *testing.T) {
	gold := []record{
		{"method": "zorb-2", "parent": "zorb|Old Zorb", "also": "Quux"},
		{"method": "Blip", "parent": "zorb", "also": "Quux"},
		{"method": "Unknown", "parent": "zorb", "also": ""},
	}
	known := map[string]traced{"zorb-2": {Name: "Zorb2"}, "zorb": {Name: "Zorb"}, "Blip": {Name: "Blip"}, "Quux": {Name: "Quux"}}
	all := []descent{
		{Child: "Zorb2", Parent: "Zorb"}, {Child: "Zorb2", Parent: "Blip"}, {Child: "Blip", Parent: "Quux"}, {Child: "Quux", Parent: "Zorb"},
	}
	found, precision := scoreParents(gold, known, all, &report{})
	if found != (share{1, 3}) || precision != (share{2, 3}) {
		t.Errorf("found %v, at a precision of %v", found, precision)
	}
}
