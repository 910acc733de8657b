package main

import (
	"strings"
	"testing"
)

func TestUsesAreScoredByTheirVerdicts(t *testing.T) {
	gold, err := readTable(strings.NewReader(`folder,file,spellings,verdict,kind,role
a,1.pdf,ZorbNet|ZN,name,method,proposed
a,1.pdf,Quux-7B,name,method,baseline
a,1.pdf,FableQA,name,dataset,used
a,1.pdf,Flim,name,metric,used
a,1.pdf,encoder,general,,
a,1.pdf,RQ1,false,,
a,1.pdf,RQ2,false,,
a,1.pdf,Blip,unsure,,
`))
	if err != nil {
		t.Fatal(err)
	}
	lists := map[string][]listedUse{
		"a/1.pdf": {
			{Name: "zn", Kind: "method", Role: "proposed"},
			{Name: "Quux", Forms: []string{"Quux 7B"}, Kind: "method", Role: "used"},
			{Name: "FableQA", Kind: "method", Role: "used"},
			{Name: "encoder"}, {Name: "RQ1"}, {Name: "Blip"}, {Name: "Unjudged"},
		},
		"a/2.pdf": {{Name: "Flim"}},
	}
	want := useScores{
		precision: share{hits: 3, total: 5}, falsehood: share{hits: 1, total: 5}, recall: share{hits: 3, total: 4},
		kind: share{hits: 2, total: 3}, role: share{hits: 2, total: 3},
	}
	if got := scoreUses(gold, lists, &report{}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := judgedUses(gold, lists, &report{}); got != (share{hits: 6, total: 7}) {
		t.Errorf("judged: %v", got)
	}
}
