package collect

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/markergraph/markergraph/internal/testing/arxiv"
)

func parsed(t *testing.T, args ...string) string {
	t.Helper()
	requests, err := testClient(t, arxiv.Start(t)).Parse(args, strings.NewReader("2401.00009\n"))
	check(t, err)
	var all []string
	for _, r := range requests {
		switch {
		case r.err != nil:
			all = append(all, "refused")
		case r.arXiv.number != "":
			all = append(all, r.arXiv.String())
		case r.link != nil:
			all = append(all, r.link.String())
		default:
			all = append(all, r.doi)
		}
	}
	return strings.Join(all, " ")
}

func TestWhatPeoplePaste(t *testing.T) {
	for want, all := range map[string][]string{
		"2305.18290": {
			"2305.18290", " arXiv:2305.18290.", "arXiv: 2305.18290 [cs.LG]", "arxiv.org/abs/2305.18290", "<https://arxiv.org/pdf/2305.18290.pdf>",
			"https://www.arxiv.org/abs/2305.18290?context=cs#top", "[DPO](https://huggingface.co/papers/2305.18290)", "abs/2305.18290",
			"https://doi.org/10.48550/arXiv.2305.18290", "10.48550/ARXIV.2305.18290", "https://ar5iv.labs.arxiv.org/html/2305.18290/",
		},
		"2305.18290v2":   {"2305.18290V2", "https://arxiv.org/html/2305.18290v2"},
		"math/0309136v1": {"math.GT/0309136v1", "https://arxiv.org/abs/math/0309136v1"},
		"10.18653/v1/n19-1423": {
			"10.18653/v1/N19-1423", "DOI: 10.18653/v1/N19-1423.", "http://dx.doi.org/10.18653/v1/N19-1423", "doi.org/10.18653%2Fv1%2FN19-1423",
		},
		"10.1016/s0893-6080(05)80023-1":       {"(doi:10.1016/S0893-6080(05)80023-1)"},
		"https://press.example/forum?id=A,b":  {"https://press.example/forum?id=A,b"},
		"https://press.example/Soot":          {"press.example/Soot"},
		"https://notarxiv.org/abs/2305.18290": {"https://notarxiv.org/abs/2305.18290"},
		"2305.18290 1706.03762":               {"2305.18290,1706.03762", "https://arxiv.org/abs/2305.18290;https://arxiv.org/abs/1706.03762"},
		"refused":                             {"attention is all you need", "2305.182", "file:///invented.pdf", "ftp://press.example/a.pdf", ""},
		"2401.00009":                          {"-"},
	} {
		for _, text := range all {
			if got := parsed(t, text); got != want {
				t.Errorf("%q gives %q, want %q", text, got, want)
			}
		}
	}
}

func TestFilesOfIDs(t *testing.T) {
	for name, text := range map[string]string{
		"list.txt": "\ufeffTo read in 2024\r\n\r\n# 1111.11111\r\n- arXiv:2305.18290 (good)\r\n2. 10.1234/soot\r\n2305.182\r\n",
		"list.csv": "id;note\nhttps://arxiv.org/abs/2305.18290;good\n;\n\"10.1234/soot\";\n2305.182;",
		"list.bib": "@misc{a, title={A}, eprint={2305.18290}}\n@article{b, title={B}, doi={10.1234/soot}}\n@book{c, title={C}}",
	} {
		file := filepath.Join(t.TempDir(), name)
		check(t, os.WriteFile(file, []byte(text), 0o600))
		if got := parsed(t, file); got != "2305.18290 10.1234/soot refused" {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestPlainWordsMustAllBeFound(t *testing.T) {
	for query, want := range map[string]string{
		" time  series for forecasting":  "all:time AND all:series AND all:forecasting",
		`“time series” and few-shot`:     `all:"time series" AND all:"few-shot"`,
		"RAG: soot OR ash":               "all:RAG AND all:soot OR all:ash",
		`cat:cs.CL AND ti:"time series"`: `cat:cs.CL AND ti:"time series"`,
		`"`:                              "",
	} {
		if got := apiQuery(query); got != want {
			t.Errorf("%q gives %q, want %q", query, got, want)
		}
	}
}

func TestAnyTextGivesAPlainFileNameAndStaysAtTheResolver(t *testing.T) {
	c, plain := testClient(t, arxiv.Start(t)), regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,200}\.pdf$`)
	pieces := rapid.SampledFrom([]string{"..", "/", `\`, "%2e", "%2F", "?", "#", "@", ":", "é", "a", "-", "\x00", " ", "doi:", "://", "İ"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		for _, r := range append(c.parseLine(text+" http://press.example/"+text, false), Known("", text, "10.1234/"+text)) {
			if r.err == nil && !plain.MatchString(r.file()) {
				t.Fatalf("%q gives %q", r.Query, r.file())
			}
			if u, err := url.Parse(fmt.Sprint(c.resolve(r.doi))); err != nil || u.Host != "doi.example" || u.Path != "/"+r.doi {
				t.Fatalf("%q is at %v: %v", r.doi, u, err)
			}
		}
	})
}
