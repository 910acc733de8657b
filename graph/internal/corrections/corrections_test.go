package corrections

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestCommentsAreNoPartOfNames(t *testing.T) {
	for text, want := range map[string]string{ // name, target and problem
		"rename Quux => Flim # as in the paper": "Quux|Flim|",
		"ignore Junk\t# a => b":                 "Junk||",
		"ignore Junk #":                         "Junk||",
		"rename C# => #Params # why":            "C#|#Params|",
		`rename flux => "Top # of flux" # why`:  "flux|Top # of flux|",
		"rename Quux => Flim #why":              "Quux|Flim #why|line 1: put a space after the # of a comment, or the new name in quotes",
		"rename Quux => # later":                "Quux||line 1: write it as: rename NAME => OTHER",
	} {
		f := Parse(text)
		if got := f[0].Name + "|" + f[0].Target + "|" + strings.Join(f.Problems(), ""); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestApplyTakesTheSoundLinesOfItsVerbs(t *testing.T) {
	f := Parse("merge A => B\nmerge paper: C => D\nmerge E\n\nmerge F => G\nignore H")
	var applied []string
	f.Apply(func(line *Line) error {
		if applied = append(applied, line.Name); line.Name == "F" {
			return errors.New("no such name")
		}
		return nil
	}, Merge)
	want := []string{"line 3: write it as: merge NAME => OTHER", "line 5: no such name"}
	if !slices.Equal(applied, []string{"A", "F"}) || !slices.Equal(f.Problems(), want) {
		t.Errorf("applied %q, with the problems %q", applied, f.Problems())
	}
}
