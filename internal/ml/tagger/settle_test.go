package tagger

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/token"
)

// In marked text, <m Name> is a method, <d Name> a dataset, <e Name> a metric and <t Name> a task.
const kindLetters = "mdet"

var mark = regexp.MustCompile(`<(.) (.*?)>`)

// settled takes the marks for the network's tags, and returns the text as it is marked after settling.
func settled(t *Tagger, marked string) string {
	var found []marker.Mention
	for _, at := range mark.FindAllStringIndex(marked, -1) {
		own := mark.FindStringSubmatch(marked[at[0]:])
		start := len(mark.ReplaceAllString(marked[:at[0]], "$2"))
		found = append(found, marker.Mention{Start: start, End: start + len(own[2]), Kind: marker.Kind(strings.Index(kindLetters, own[1]))})
	}
	text := mark.ReplaceAllString(marked, "$2")
	for _, m := range slices.Backward(t.settle(text, token.Split(text), found)) {
		text = text[:m.Start] + "<" + kindLetters[m.Kind:m.Kind+1] + " " + text[m.Start:m.End] + ">" + text[m.End:]
	}
	return text
}

func TestSettlingRules(t *testing.T) {
	const unchanged = ""
	for _, c := range []struct{ rule, tagged, want string }{
		{rule: "generic names go", tagged: "<m our model> and <m Zorb>", want: "our model and <m Zorb>"},
		{rule: "two thirds settle a kind", tagged: "<d QuX> <m QuX> <d QuX>", want: "<d QuX> <d QuX> <d QuX>"},
		{rule: "three fifths do not", tagged: "<d QuX> <m QuX> <d QuX> <m QuX> <d QuX>", want: unchanged},
		{rule: "a plain word is not settled", tagged: "<d Quill> <m Quill> <d Quill> Quill", want: unchanged},
		{rule: "a name tagged half of the time spreads", tagged: "QuX, <d QuX>", want: "<d QuX>, <d QuX>"},
		{rule: "one tagged less often does not", tagged: "QuX, <d QuX>, QuX", want: unchanged},
		{rule: "only whole words count", tagged: "<d QuX> Bi-QuX 3QuX QuX2 QuXs", want: unchanged},
		{rule: "a sign may touch a name", tagged: "<d QuX> (QuX-based)", want: "<d QuX> (<d QuX>-based)"},
		{rule: "the longest spelling wins", tagged: "<d QuX> <m QuX-9> QuX-9", want: "<d QuX> <m QuX-9> <m QuX-9>"},
		{rule: "no name reaches into a mention", tagged: "<m QuX Net> QuX <t Net tuning>", want: unchanged},
		{rule: "none is found inside one", tagged: "<d QuX> <t fast QuX> QuX", want: "<d QuX> <t fast QuX> <d QuX>"},
		{rule: "six tokens spread", tagged: "<m QuX b c d e f> QuX b c d e f", want: "<m QuX b c d e f> <m QuX b c d e f>"},
		{rule: "seven do not", tagged: "<m QuX b c d e f g> QuX b c d e f g", want: unchanged},
		{
			rule:   "a defined name counts everywhere, and overrules one tag",
			tagged: "<d Quill Zorb Bank> (QZB), QZB, QZB, QZB, <m QZB>",
			want:   "<d Quill Zorb Bank> (<d QZB>), <d QZB>, <d QZB>, <d QZB>, <d QZB>",
		},
		{rule: "but not two", tagged: "<d Quill Zorb Bank> (<m QZB>), <m QZB>", want: unchanged},
		{rule: "an untagged long form defines nothing", tagged: "Quill Zorb Bank (QZB)", want: unchanged},
	} {
		if c.want == unchanged {
			c.want = c.tagged
		}
		if got := settled(&Tagger{}, c.tagged); got != c.want {
			t.Errorf("%s: got %s, want %s", c.rule, got, c.want)
		}
	}
}

func TestWhiteList(t *testing.T) {
	const tagged = "SVM, MNIST, mAP, map, mAP, mAP, <m PSNR>"
	if got := settled(&Tagger{}, tagged); got != "<m SVM>, <d MNIST>, <e mAP>, map, <e mAP>, <e mAP>, <e PSNR>" {
		t.Error(got)
	}
	if got := settled(&Tagger{NoWhiteList: true}, tagged); got != tagged {
		t.Errorf("with the list off: %s", got)
	}
}

func TestOfOverlappingMentionsTheFirstStays(t *testing.T) {
	got := ordered([]marker.Mention{{Start: 5, End: 7}, {Start: 4, End: 9}, {Start: 0, End: 5}})
	if !slices.Equal(got, []marker.Mention{{Start: 0, End: 5}, {Start: 5, End: 7}}) {
		t.Error(got)
	}
}

func TestWindowsOverlapOnlyInLongSentences(t *testing.T) {
	if got := appendWindows(nil, 10, 170); !slices.Equal(got, []window{{start: 10, end: 170, from: 10, to: 170}}) {
		t.Errorf("160 tokens: %+v", got)
	}
	want := []window{{start: 10, end: 146, from: 10, to: 122}, {start: 98, end: 171, from: 122, to: 234}}
	if got := appendWindows(nil, 10, 171); !slices.Equal(got, want) {
		t.Errorf("161 tokens: %+v", got)
	}
}
