package main

import (
	"slices"
	"strconv"
	"testing"
)

func TestShare(t *testing.T) {
	var s share
	if s.String() != "0 of 0" {
		t.Errorf("no cases give %v", s)
	}
	if !s.add(true) || s.add(false) || s.add(false) || s.String() != "33.3% (1 of 3)" {
		t.Errorf("one of three gives %v", s)
	}
}

func TestOverlapSumsOverPapers(t *testing.T) {
	var o overlap
	missed, extra := o.add(set{"a": true, "b": true}, set{"b": true, "c": true, "d": true})
	if !slices.Equal(missed, []string{"c", "d"}) || !slices.Equal(extra, []string{"a"}) {
		t.Errorf("missed %v, extra %v", missed, extra)
	}
	o.add(set{"a": true, "e": true}, set{"a": true, "e": true, "f": true})
	if want := "F1 0.600; precision 75.0% (3 of 4); recall 50.0% (3 of 6)"; o.String() != want {
		t.Errorf("%v, want %s", o, want)
	}
}

func TestSampleOutlivesAChange(t *testing.T) {
	var keys []string
	for i := range 1000 {
		keys = append(keys, strconv.Itoa(i))
	}
	before := sample(keys, 50)
	if len(before) != 50 || slices.Equal(before, slices.Sorted(slices.Values(before))) {
		t.Fatalf("no random sample of 50: %v", before)
	}
	slices.Reverse(keys)
	after := sample(slices.DeleteFunc(keys, func(key string) bool { return key == before[0] }), 50)
	if !slices.Equal(after[:49], before[1:]) {
		t.Errorf("one key less turned %v into %v", before, after)
	}
	if few := sample([]string{"a", "a"}, 50); !slices.Equal(few, []string{"a"}) {
		t.Errorf("a sample of one key is %v", few)
	}
}
