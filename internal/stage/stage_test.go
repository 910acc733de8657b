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
	round("since 1 was of no use when the file was written anew", 1, 1, 4)
	file := filepath.Join(folder, double.Name)
	data, _ := os.ReadFile(file)
	data[len(data)-6] ^= 1
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	round("with a damaged file", 2, 1, 4)
	many := []int{10, 11, 12, 13, 14, 15, 16}
	round("with many", len(many), many...)
	round("with one more than many", 1, append(many, 5)...)
	round("with another in its place", 1, append(many, 6)...)
	round("since both were added to the file", 0, append(many, 5, 6)...)
	round("with two others in their place", 2, append(many, 7, 8)...)
	round("with two more", 2, append(many, 9, 20)...)
	round("since the file was then written anew", 2, append(many, 5, 6)...)
}

func TestAHeldStateIsTakenOnlyForItsInputs(t *testing.T) {
	held := Held[[]string]{Name: "held"}
	for _, m := range []*Memory{{Lasting: true}, {Folder: t.TempDir()}} {
		held.Put(m, 1, &[]string{"a"})
		if state := held.Take(m, 1); state == nil || (*state)[0] != "a" {
			t.Errorf("got %v", state)
		}
		held.Put(m, 2, &[]string{"b"})
		if state := held.Take(m, 1); state != nil {
			t.Errorf("got %v for other inputs", *state)
		}
	}
}
