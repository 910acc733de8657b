package report

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestEachPlaceIsInOnePart(t *testing.T) {
	for _, papers := range []int{0, 1, papersInPart, papersInPart + 1, 1000} {
		places := make([]int, papers)
		for i := range places {
			places[i] = i
		}
		parts, _ := PartsFor(papers, 0)
		found := 0
		for part := range parts {
			for i, place := range InPart(places, part, parts) {
				if found++; place%parts != part || place/parts != i { // as the script looks for it
					t.Fatalf("of %d papers, %d is number %d in part %d", papers, place, i, part)
				}
			}
		}
		if found != papers {
			t.Errorf("the parts hold %d of %d papers", found, papers)
		}
	}
}

func TestAFolderKeepsOnlyTheLatestPartsAndTheUsersFiles(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "details")
	holds := func(parts []Part, want ...string) {
		t.Helper()
		if err := WriteFolder(folder, "stamp", parts); err != nil {
			t.Fatal(err)
		}
		var got []string
		files, err := os.ReadDir(folder)
		for _, file := range files {
			got = append(got, file.Name())
		}
		if !slices.Equal(got, want) || os.IsNotExist(err) != (len(want) == 0) {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
	two := []Part{{Name: "papers-0"}, {Name: "papers-1"}}
	holds(nil)
	holds(two, "papers-0.js", "papers-1.js")
	holds(nil)
	holds(two, "papers-0.js", "papers-1.js")
	if err := os.WriteFile(filepath.Join(folder, "mine.js"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	holds(two[:1], "mine.js", "papers-0.js")
	holds(nil, "mine.js")
}
