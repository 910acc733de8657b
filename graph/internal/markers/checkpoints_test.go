package markers

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/vocab"
)

func TestTheModelOfACheckpoint(t *testing.T) {
	for name, want := range map[string]string{ // empty where it is no checkpoint for sure
		"Zistral-7B": "Zistral", "Zistral7b": "Zistral", "Zistral (7B": "Zistral", "540B ZaLM": "ZaLM", "ZPT-2 137M": "ZPT-2",
		"ZLaMA2-13B": "ZLaMA2", "ZLaMA-3.1-8B-Instruct": "ZLaMA-3.1", "ZLaMA3-Instruct-8B/70B": "ZLaMA3", "ZLaMA 2-Chat": "ZLaMA 2",
		"Zixtral-8x7b-Instruct-v0.2": "Zixtral", "Zwen3-30B-A3B": "Zwen3", "Zwen2.5-Math-1.5B": "Zwen2.5-Math",
		"zpt-3.5-turbo-0613": "zpt-3.5", "zpt-4o-2024-05-13": "zpt-4o", "Zemini 1.5 Pro": "Zemini 1.5", "Z5-XXL": "Z5",

		"ZPT-3.5": "", "ZOLOv5m": "", "ZorbNet-B7": "", "Self-Instruct": "", "Zorb-XL": "", "Zorb Pro": "", "Zorb-7B + ZoRA": "", "7B": "",
	} {
		if got := vocab.WithoutCheckpoint(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestCheckpointsJoinTheirModel(t *testing.T) {
	check(t, "Zistral 5", method(1, "Zistral"), method(4, "Zistral-7B"))
	check(t, "Zistral-7B 4", method(4, "Zistral-7B"))
	check(t, "ZLaMA 3 | ZLaMA-2 9", method(3, "ZLaMA", alpha), method(5, "ZLaMA-2", beta), method(4, "ZLaMA2-13B", alpha))
	check(t, "Zwen2.5 3", method(2, "Zwen2.5-7B-Instruct", alpha), method(1, "Zwen-2.5-32B", beta))
	check(t, "Zalpaca 4 | Zalpaca 2", dataset(3, "Zalpaca"), method(1, "Zalpaca"), method(1, "Zalpaca-7B"), method(1, "Zalpaca-13B"))
	if got := summary(link("split Zistral-7B", method(1, "Zistral"), method(4, "Zistral-7B"))); got != "Zistral 1 | Zistral-7B 4" {
		t.Errorf("after a split: %q", got)
	}
}

func TestATuningWithoutANumberNeedsAModelWithCheckpoints(t *testing.T) {
	check(t, "Zorb 2 | Zorb-Instruct 1", method(2, "Zorb"), method(1, "Zorb-Instruct"))
	check(t, "Zorb 4", method(2, "Zorb"), method(1, "Zorb-7B"), method(1, "Zorb-Instruct"))
	check(t, "Zorb 3 | Zorb-XL 1", method(2, "Zorb", alpha), method(1, "Zorb-7B"), method(1, "Zorb-XL", beta))
}

func TestGenerationsStayApart(t *testing.T) {
	check(t, "ZPT 3 | ZPT-3 4 | ZPT-3.5 3", method(3, "ZPT", alpha), method(4, "ZPT-3", alpha), method(2, "ZPT-3.5", alpha),
		method(1, "zpt-3.5-turbo"))
	check(t, "ZOLO 2 | ZOLOv3 1", method(2, "ZOLO", alpha), method(1, "ZOLOv3", alpha))
	check(t, "ZorbNet 2 | ZorbNet++ 1", method(2, "ZorbNet", alpha), method(1, "ZorbNet++", alpha))
	check(t, "ZOLO 5", method(2, "ZOLO", alpha), method(1, "ZOLOv1", alpha), method(1, "ZOLO 1"), method(1, "ZOLO v1.5"))
	check(t, "ZOLO 2 | ZOLOv1 1", method(2, "ZOLO", beta), method(1, "ZOLOv1", alpha))
	check(t, "ZQuAD 3 | ZQuAD 2.0 3", dataset(2, "ZQuAD"), dataset(1, "ZQuAD 1.1"), dataset(2, "ZQuAD 2.0"), dataset(1, "ZQuAD v2"))
}

func TestANumberThatIsNoSize(t *testing.T) {
	if m := link("", method(1, "Zorb123")).Markers[0]; slices.Contains(m.Lookup, "zorb") {
		t.Errorf("Zorb123 is found as %q", m.Lookup)
	}
	check(t, "ZQ 1 | ZQ25 3", method(1, "ZQ"), method(3, "ZQ25"))
	check(t, "ZRN 3", method(2, "ZRN"), method(1, "ZRN-28-10"))
}

// However checkpoints are spelled and cited, there is one marker for each generation, and each paper keeps its own spelling.
func TestRandomCheckpoints(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	for range 30 {
		var groups []group
		var spelled, kept []string
		generations := map[string]bool{}
		for range 12 {
			generation := pick("2", "3", "3.1")
			name := fmt.Sprint(pick("Zlama", "ZLaMA"), pick("", "-", " "), generation, pick("-7B", " 13b", "-1.5B", "-8x7B"), pick("", "-Chat"))
			generations[generation], spelled = true, append(spelled, name)
			groups = append(groups, method(1, name, []*invent.Paper{alpha, beta, gamma}[:random.IntN(3)]...))
		}
		r := link("", groups...)
		for _, naming := range r.Namings {
			if naming.words != nil {
				for u := range naming.Uses() {
					kept = append(kept, u.Spelling)
				}
			}
		}
		slices.Sort(spelled)
		slices.Sort(kept)
		if len(r.Markers) != len(generations) || !slices.Equal(kept, spelled) {
			t.Fatalf("%s became %s", strings.Join(spelled, ", "), summary(r))
		}
	}
}
