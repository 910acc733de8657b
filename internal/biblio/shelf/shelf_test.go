package shelf

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func papers() Shelf {
	return Shelf{
		{ID: "a", Title: "KiteNet: Faster Aerial Detection", ArXiv: "1602.01234", Files: []string{"/p/air/01_kn.pdf", "/p/best/copy.pdf"}},
		{ID: "b", Title: "Beyond KiteNet: Multi-Scale Gliding", DOI: "10.1234/ab.5", Files: []string{"/p/air/deep/b.pdf"}},
		{ID: "c", Title: "Aerial Détection of Boats", Files: []string{"/p/airy/b.pdf"}},
	}
}

func TestFind(t *testing.T) {
	finder := papers().Finder()
	for name, want := range map[string]string{
		"c": "c", "1602.01234v3": "a", "https://arxiv.org/pdf/1602.01234v1.pdf": "a", " arXiv:1602.01234 ": "a",
		"https://doi.org/10.1234%2FAB.5": "b", "/p/airy/b.pdf": "c", "deep/b.pdf": "b", "copy.pdf": "a", "01_kn": "a",
		"kitenet": "a", "multiscale glid": "b", "detection of boats": "c", "boats aerial": "c",
		"b.pdf": "fits 2 papers", "aerial detection": "fits 2 papers", "": "lists them", "volcanoes": "lists them",
		"Faster Arial Detecton": "did you mean:\n  KiteNet: Faster Aerial Detection (1602.01234)",
	} {
		p, err := finder.Find(name)
		if err == nil && p.ID != want || err != nil && (len(want) == 1 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %q, %v; want %q", name, p.ID, err, want)
		}
	}
}

func TestOnlyTakesEverySpellingOfANameButNoPart(t *testing.T) {
	all := append(papers(), Paper{ID: "d", Title: "copy.pdf"}, Paper{ID: "e", TitleKey: "deepkitenets"})
	for name, want := range map[string]string{
		"https://arxiv.org/abs/1602.01234v2": "a", "doi:10.1234/AB.5": "b", "deep/b.pdf": "b", "/p/airy/b.pdf": "c",
		"aerial detection of boats.": "c", "Deep Kite Networks": "e", "copy.pdf": "a",
		"KiteNet": "no loaded paper", "01_kn": "no loaded paper", "": "no loaded paper", "?": "no loaded paper", "b.pdf": "such as b or c",
	} {
		at, err := Only(ParseName(name), "loaded", slices.All(all))
		if err == nil && all[at].ID != want || err != nil && (len(want) == 1 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %q, %v; want %q", name, all[at].ID, err, want)
		}
	}
}

func TestAFileOnDiskIsKnownByItsContent(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"moved.pdf": "one", "copy.pdf": "another"} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := papers()
	s[2].Hashes = []string{hashOf("moved.pdf")}
	if p, err := s.Finder().Find("moved.pdf"); p.ID != "c" {
		t.Errorf("a moved file gives %q, %v", p.ID, err)
	}
	if p, err := s.Finder().Find("copy.pdf"); err == nil || !strings.Contains(err.Error(), "not among the loaded") {
		t.Errorf("another file of a loaded one's name gives %q, %v", p.ID, err)
	}
}

func TestIn(t *testing.T) {
	for folder, want := range map[string]string{"/p/air": "ab", "/p/air/": "ab", "air": "ab", "./air/deep/": "b", "/p/best": "a", "ai": ""} {
		found, err := papers().In(filepath.FromSlash(folder))
		got := ""
		for _, p := range found {
			got += p.ID
		}
		if got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v", folder, got, err)
		}
	}
}

func TestSubject(t *testing.T) {
	const text = "Multi-modal Agents with Chain-of-Thought: naïve GPT-4 policies (e.g. an oracle) for retrieval, in general"
	for typed, want := range map[string]bool{
		"agent": true, "AGENTS multimodal": true, "policy": true, "oracles": true, "naive": true, "gpt4": true, "modal": true,
		`"chain of thought"`: true, "chain-of-thought": true, "retriev*": true, "kites | retrieval": true, `“thought chain”|agent`: true,
		"agent kites": false, "age": false, "generative": false, "retrieve": false, `"thought chain"`: false, "GAN": false, "gent*": false,
	} {
		s, err := ParseSubject(typed)
		if err != nil || s.Fits(text) != want {
			t.Errorf("%q: want %t, and got the error %v", typed, want, err)
		}
	}
	if _, err := ParseSubject(` * "" `); err == nil {
		t.Error("a subject without words is taken")
	}
}

func TestATextIsAboutEachOfItsWords(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-zA-Zéßλﬃ0-9]{1,9}`).Draw(t, "word")
		s, err := ParseSubject(word)
		if text := rapid.String().Draw(t, "before") + " " + word + ", " + rapid.String().Draw(t, "after"); err != nil || !s.Fits(text) {
			t.Fatalf("%q is not found in %q: %v", word, text, err)
		}
	})
}
