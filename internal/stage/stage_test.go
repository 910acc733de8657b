package stage

import (
	"context"
	"os"
	"path/filepath"
	"testing"
)

func TestDigestsTellValuesApart(t *testing.T) {
	type hidden struct {
		texts  []string
		counts map[string]int
		next   *hidden
	}
	seen := map[Digest]int{}
	for i, value := range []hidden{
		{}, {texts: []string{""}}, {texts: []string{"ab", "c"}}, {texts: []string{"a", "bc"}}, {next: &hidden{}},
		{counts: map[string]int{"a": 1, "b": 2}}, {counts: map[string]int{"a": 2, "b": 1}}, {next: &hidden{texts: []string{"a"}}},
	} {
		if other, taken := seen[Of(value)]; taken {
			t.Errorf("values %d and %d have one digest", other, i)
		}
		seen[Of(value)] = i
	}
	if Of(hidden{texts: []string{}, counts: map[string]int{}}) != Of(hidden{}) {
		t.Error("empty differs from nil, which a saved result cannot keep apart")
	}
}

func TestAStageRunsOnlyForAnInputThatIsNotKept(t *testing.T) {
	runs, folder := 0, t.TempDir()
	double := Stage[int, int]{Name: "double", Saved: true, Do: func(_ context.Context, n int) (int, error) {
		runs++
		return 2 * n, nil
	}}
	round := func(what string, want int, inputs ...int) {
		t.Helper()
		m := &Memory{Folder: folder}
		defer m.Settle()
		runs = 0
		for _, n := range inputs {
			if got, err := double.Run(t.Context(), m, n); got != 2*n || err != nil {
				t.Errorf("%s: twice %d is %d: %v", what, n, got, err)
			}
		}
		if runs != want {
			t.Errorf("%s: %d runs, want %d", what, runs, want)
		}
	}
	round("at first", 2, 1, 2, 1)
	round("in the next process", 1, 2, 3)
	round("with one more", 1, 3, 4)
	round("after rounds without 1", 1, 1, 4)
	file := filepath.Join(folder, double.Name)
	data, _ := os.ReadFile(file)
	data[len(data)-6] ^= 1
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	round("with a damaged file", 2, 1, 4)
	var many []int
	for n := range 2 * resultsPerUnsaved {
		many = append(many, 100+n)
	}
	round("with many", len(many), many...)
	round("with one more than many", 1, append(many, 5)...)
	round("since that one was not worth the writing", 1, append(many, 5)...)
}
