package doc

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for raw, want := range map[string]string{
		" a\t\n b\u00a0c\x01d ":       "a b c d",
		"eﬃcient":                     "efficient",
		"Zorb\u00adNet\u200b":         "ZorbNet",
		"a\u2010b\u2011c–d":           "a-b-c–d",
		"Doe&apos;s &lt;5 &#233;":     "Doe's <5 é",
		"R&D; tides&copy; ebb & flow": "R&D; tides&copy; ebb & flow",
	} {
		if got := Clean(raw); got != want {
			t.Errorf("%q: got %q, want %q", raw, got, want)
		}
	}
}

func TestABannerIsCutOffATitle(t *testing.T) {
	for _, banner := range []string{
		"Published as a conference paper at ICLR 2031", "Under review as a conference paper at ICLR 2031", "To appear in Tides (2031)",
		"Workshop track -ICLR 2031", "JOURNAL OF L A T E X CLASS FILES, VOL. 14, NO. 8, AUGUST 2031 1",
		"Submitted to IEEE TIDE LETTERS, VOL. X, NO. X, XXXX", "IEEE TRANSACTIONS ON TIDES 1", "Accepted by IEEE Trans. Tides 12",
		"A PREPRINT", "Preprint. Work in progress.", "Technical Report:", "Under review.",
	} {
		if title, head := CutBanner(banner + " Zorb at Sea *"); title != "Zorb at Sea" || head != banner {
			t.Errorf("%q: got the title %q under %q", banner, title, head)
		}
	}
}

func TestATitleThatResemblesABannerStays(t *testing.T) {
	for _, raw := range []string{
		"Accepted Answers in Tide Forums", "Preprints as Data", "Technical Report on Tides", "IEEE 802.11 at Sea",
		"Tides Published in 2031", "Introduction to Tides", "Abstract Tide Graphs", "Presented " + strings.Repeat("a", 69) + " 2031",
	} {
		if title, head := CutBanner(raw); title != raw || head != "" {
			t.Errorf("%q: got the title %q under %q", raw, title, head)
		}
	}
}

func TestPageFurnitureIsNoTitle(t *testing.T) {
	for _, raw := range []string{
		"Virtual Event", "ABSTRACT", "Anonymous submission", "Supplementary Material:", "ACM Reference Format:", "12",
	} {
		if title, _ := CutBanner(raw); title != "" {
			t.Errorf("%q: got %q", raw, title)
		}
	}
}
