package names

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
)

func expect(t *testing.T, f func(string) string, cases map[string]string) {
	t.Helper()
	for input, want := range cases {
		if got := f(input); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func sorts(t *testing.T, is func(string) bool, takes, refuses []string) {
	t.Helper()
	for _, input := range takes {
		if !is(input) {
			t.Errorf("refuses %q", input)
		}
	}
	for _, input := range refuses {
		if is(input) {
			t.Errorf("takes %q", input)
		}
	}
}

func trimAs(kind marker.Kind) func(string) string {
	return func(name string) string { return Trim(kind, name) }
}

func TestTrim(t *testing.T) {
	expect(t, trimAs(marker.Method), map[string]string{
		"“The pre-trained ZorbNet model”,": "ZorbNet",
		"a Zorb-based approach":            "Zorb",
		"A Star":                           "A Star",
		"the":                              "the",
		"model":                            "model",
		"ZorbNetbased":                     "ZorbNet",
		"rulebased":                        "rulebased",
		"ZorbNet dataset":                  "ZorbNet dataset",
		"tide algorithm":                   "tide",
		"tide model":                       "tide model",
		"hidden Zorb models":               "hidden Zorb models",
		"Tide Model":                       "Tide Model",
		"Zorb model":                       "Zorb",
		"deep ZorbNet Model":               "deep ZorbNet",
	})
	expect(t, trimAs(marker.Dataset), map[string]string{
		"Reef test set": "Reef", "Reef images": "Reef", "Open Images dataset": "Open Images", "Meta-Dataset": "Meta-Dataset",
	})
	expect(t, trimAs(marker.Metric), map[string]string{"F1-score": "F1", "Inception Score": "Inception Score"})
	expect(t, trimAs(marker.Task), map[string]string{"tide parsing tasks": "tide parsing"})
}

func TestFoldKeyAndWords(t *testing.T) {
	expect(t, Fold, map[string]string{"Zörb-Net 09": "zorbnet09", "Zorb++": "zorb++", "β-ZAE²": "βzae2", "(*)": ""})
	expect(t, func(name string) string { return Key(marker.Method, name) }, map[string]string{"the Zorb-Net method": "zorbnet"})
	expect(t, func(s string) string { return strings.Join(Words(s), " ") }, map[string]string{"A-b/C:d_e * U.S.": "a b c d e us"})
}

func TestCoined(t *testing.T) {
	takes := []string{"ZorbNet", "ZN", "zNet", "tide2vec", "Zorb-XL"}
	sorts(t, Coined, takes, []string{"Zorb", "Zorb-Net", "Zorb Net", "Zorb-50", "3D", ""})
}

func TestGeneric(t *testing.T) {
	generic := []string{
		"the baseline", "Table 3", "proposed approaches", "state-of-the-art models", "Our ZorbNet", "Ours (Zorb)", "Doe et al.",
		"Z", "3.14", "", strings.Repeat("z", 121),
	}
	sorts(t, Generic, generic, []string{"ZN", "F1", "tide model", "the ZorbNet baseline", "Zorb (ours)", strings.Repeat("z", 120)})
}

func TestShort(t *testing.T) {
	takes := []string{"ZN", "mAP", "3D", "ZorbNet-" + strings.Repeat("x", 8)}
	sorts(t, Short, takes, []string{"Z", "Zorb", "Z N", "k=N", "-ZN", "ZorbNet-" + strings.Repeat("x", 9)})
}

func TestInitials(t *testing.T) {
	expect(t, Initials, map[string]string{"Bag of Tide-Gates": "btg", "deep ZNN for * Étude": "dznne"})
}

func TestDefinitions(t *testing.T) {
	defined := func(text string) string {
		var all []string
		for _, d := range Definitions(text) {
			all = append(all, d.Short.Of(text)+"="+d.Long.Of(text))
		}
		return strings.Join(all, "; ")
	}
	expect(t, defined, map[string]string{
		"We use a zorb network (ZN) and tide gates (TGs).": "ZN=zorb network; TGs=tide gates",
		"We use ZN (zorb network).":                        "ZN=zorb network",
		"a zorb network [3] ( ZN )":                        "ZN=zorb network",
		"a zorb network (ZN; Doe, 2019)":                   "ZN=zorb network",
		"long tide-gate (LTG)":                             "LTG=long tide-gate",
		"tide-gate tag (TG)":                               "TG=tide-gate tag",
		"a zorb network (ZorbNet)":                         "ZorbNet=zorb network",
		"tide tall tide (TT)":                              "TT=tall tide", // initials come before inner letters
		"zorb of the network (ZN)":                         "ZN=zorb of the network",
		"zorb of the old network (ZN)":                     "",
		"zo net (ZN)":                                      "ZN=zo net",
		"z net (ZN)":                                       "",
		"anti-zorb network (ZN)":                           "",
		"zorb, network (ZN)":                               "",
		"zorb\nnetwork (ZN)":                               "",
		"the gate (TG)":                                    "",
		"zorb ZN network (ZN)":                             "",
		"ZN (a zorb network)":                              "",
		"Zn (zorb network)":                                "",
		"zorb network (ZN":                                 "",
	})
}
