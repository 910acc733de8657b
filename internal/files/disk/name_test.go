package disk

import (
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestNameSpellsOutOnlyWhatIsNoText(t *testing.T) {
	for path, want := range map[string]string{"/Thèses/100%.pdf": "/Thèses/100%.pdf", "/Th\xe8ses": "/Th\ufffdE8ses"} {
		if got := Name(path); got != want {
			t.Errorf("Name(%q) = %q, want %q", path, got, want)
		}
	}
}

func TestPathUndoesName(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", "/", "E8", "\ufffd", "\xe8", "\xef\xbf", "\xbd", "è"})
	rapid.Check(t, func(t *rapid.T) {
		path := ""
		for _, piece := range rapid.SliceOf(pieces).Draw(t, "pieces") {
			path += piece
		}
		if name := Name(path); !utf8.ValidString(name) || Path(name) != path {
			t.Fatalf("%q is named %q, which leads to %q", path, name, Path(name))
		}
	})
}
