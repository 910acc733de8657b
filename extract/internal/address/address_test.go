package address

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func urls(text string, targets ...string) string {
	var all []string
	for _, m := range Find(text, targets) {
		all = append(all, m.URL)
	}
	return strings.Join(all, " ")
}

func TestAnAddressEndsWithItsSentence(t *testing.T) {
	for text, want := range map[string]string{
		"at https://github.com/ada/kite. We":          "https://github.com/ada/kite",
		"(see http://Kite.example/a_b?x=1), and":      "http://kite.example/a_b?x=1",
		"at github.com/ada/kite, or ada.github.io.":   "https://github.com/ada/kite https://ada.github.io",
		"www.kite.example/∼ada/":                      "https://www.kite.example/~ada",
		"https://kite.example/a.\nThe next sentence":  "https://kite.example/a",
		"https://kite.example/a/\nand more of it":     "https://kite.example/a",
		"https://kite.example/a\nAbstract\n":          "https://kite.example/a",
		"https://kite.example/a/\n1. Introduction":    "https://kite.example/a",
		"https://kite.example/\nhttps://sea.example/": "https://kite.example https://sea.example",
		"https://kite.example/a\n2. See":              "https://kite.example/a",
		"at ada-\nphantom.github.io/kite.":            "https://ada-phantom.github.io/kite",
		"ada@kite.io, i.e./or e.g. https://":          "",
		"https://github.com/ada/ is all":              "https://github.com/ada",
	} {
		if got := urls(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAnAddressIsWholeAcrossALineEnd(t *testing.T) {
	for _, address := range []string{
		"https://github.com/ada-phantom/kite_net-v2", "https://ada.github.io/kite-net/index.html", "https://sites.google.com/view/kite-net",
	} {
		for at := len("https:"); at < len(address); at++ {
			for _, rest := range []string{". We fly.", "\n"} {
				text := "Code: " + address[:at] + "\n" + address[at:] + rest
				if got := urls(text, address); got != address {
					t.Errorf("%q, with a link: got %q", text, got)
				}
				afterPunctuation := !isAlphanumeric(rune(address[at-1]))
				if got := urls(text); afterPunctuation && got != address {
					t.Errorf("%q: got %q", text, got)
				}
			}
		}
	}
}

func TestALinkSaysHowAnAddressIsSpelled(t *testing.T) {
	for _, c := range []struct{ text, target, want string }{
		{text: "github.com/ada/kite net and", target: "https://github.com/ada/kite_net", want: "https://github.com/ada/kite_net"},
		{text: "https://kite.example/a/\nTable.", target: "https://kite.example/a/", want: "https://kite.example/a"},
		{text: "https://github.com/ada/\nkite.", target: "https://github.com/ada/", want: "https://github.com/ada/kite"},
		{text: "https://github.com/ada/kite-\nnet.", target: "https://github.com/ada/kite-", want: "https://github.com/ada/kite-net"},
		{text: "https://github.com/ada/kite2", target: "https://github.com/ada/kite", want: "https://github.com/ada/kite2"},
	} {
		if got := urls(c.text, c.target); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestOnlyAddressesOfTheWebAreKept(t *testing.T) {
	for _, target := range []string{
		"javascript:alert(1)", "mailto:ada@kite.example", "file:///etc/kite.txt", "ftp://kite.example/a", "https://a:b@kite.example",
		"https://kite.example/\x1b[2J", `https://kite.example/"><b>`, "https://kite.example/" + strings.Repeat("a", longest), "",
	} {
		if got := Normalise(target); got != "" {
			t.Errorf("%q became %q", target, got)
		}
	}
}

func TestMatchesLieInTheTextAndInOrder(t *testing.T) {
	pieces := []string{"https:", "//", "www.", "github", ".com", ".io", "/", "\n", " ", "-", ".", "a", "é", "∼", "@", "B"}
	for seed := range uint64(2000) {
		random, text, end := rand.New(rand.NewPCG(seed, 1)), "", 0
		for range 12 {
			text += pieces[random.IntN(len(pieces))]
		}
		for _, m := range Find(text, []string{"https://github.com/a/a"}) {
			if m.Start < end || m.End <= m.Start || m.End > len(text) || Normalise(m.URL) != m.URL {
				t.Fatalf("%q: %+v", text, m)
			}
			end = m.End
		}
	}
}

func TestInProse(t *testing.T) {
	got := InProse("Kites fly. Our code is at https: //github. com/ada/ kite_ net, for all. See https://kite.example/ for more.")
	if len(got) != 2 || got[0].URL != "https://github.com/ada/kite_net" || got[0].Before != "Our code is at" || got[0].After != ", for all." ||
		got[1].URL != "https://kite.example" {
		t.Errorf("got %+v", got)
	}
}

func TestParse(t *testing.T) {
	for url, want := range map[string]Parts{
		"https://github.com/ada/kite.git":    {Site: "github.com", Owner: "ada", Project: "kite"},
		"https://ada.github.io/kite/a.html":  {Site: "github.io", Owner: "ada", Project: "kite", Deeper: true},
		"https://sites.google.com/view/kite": {Site: "sites.google.com", Owner: "view", Project: "kite"},
		"https://www.kite.example":           {Site: "kite.example"},
	} {
		if got := Parse(url); got != want {
			t.Errorf("%s: got %+v", url, got)
		}
	}
}
