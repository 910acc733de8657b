package main

import (
	"os"
	"strings"
	"testing"

	"github.com/beevik/etree"
)

// wordsOf returns the texts of a picture, with a space after each.
func wordsOf(t *testing.T, svg string) (words string) {
	t.Helper()
	parsed := etree.NewDocument()
	check(t, parsed.ReadFromString(svg))
	for _, e := range parsed.FindElements("//text") {
		words += e.Text() + " "
	}
	return words
}

// expectStudy runs the commands of docs/study.md on the sample. Each picture must show a finding of the sample, and its caveat.
func expectStudy(t *testing.T) {
	const unplaced = "1 of 10 effective methods with a sure origin (10%). Most used: GlideGrad."
	want := map[string][]string{
		"figure-4.svg":  {"United States", "4 from 4 papers", unplaced},
		"figure-5.svg":  {"United Kingdom", "2 from 3 papers"},
		"figure-6.svg":  {"0.33 (1 from 3 papers)", "0.67 (2 from 3 papers)", "95% interval", unplaced},
		"figure-7.svg":  {"CVPR (A)", "0.50 (2 from 4 papers)", unplaced},
		"figure-8.svg":  {"most used methods", "of the type model.", "ScribeFormer", "2021 n=2"},
		"figure-9.svg":  {"most used datasets", "AeroBirds"},
		"table-5.svg":   {"100%: AeroBirds", "50%: HarborCam, ReefViews"},
		"figure-10.svg": {"within two years", "Incomplete years are not drawn.", "2015–2021"},
		"figure-11.svg": {"ScribeFormer", "FableQA", "AeroBirds"},
		"figure-12.svg": {"2015–2019", "United States → China", "Most used: GlideGrad."},
		"figure-13.svg": {"HawkNet", "KiteNet"},
		"figure-14.svg": {"QuillNet", "ScribeFormer"},
		"table-6.svg":   {"FalconNet ScribeFormer OspreyDet", "Degree 1.0 1.0 1.0 2.0 1.0", "GlideGrad†", "tied with QuillNet", "2019*"},
		"table-7.svg":   {"Papers 1 1 1 2 1 Rate 1.000", "as if one more paper"},
	}
	page, err := os.ReadFile("../../docs/study.md")
	check(t, err)
	files := map[string]string{}
	for line := range strings.Lines(string(page)) {
		if strings.HasPrefix(line, "markergraph ") {
			runLine(t, line, files)
		}
	}
	if len(files) != len(want) {
		t.Errorf("the page makes %d pictures, want %d", len(files), len(want))
	}
	for file, texts := range want {
		words := wordsOf(t, files[file])
		for _, text := range texts {
			if !strings.Contains(words, text) {
				t.Errorf("%s lacks %q: %s", file, text, words)
			}
		}
	}
}

// expectOtherFigures draws what the page does not.
func expectOtherFigures(t *testing.T) {
	for command, text := range map[string]string{
		"countries --count fractional --no-self":   "in equal parts",
		"venues --from 2017 --limit 2":             "Years: from 2017 on.",
		"institutions --draw methods":              "Invented University (GB)",
		"institutions --by sector":                 "academia",
		"venues --from 2030":                       "There is nothing to draw.",
		"top --compared --no-surveys":              "most used baselines",
		"top --with FableQA --kind dataset":        "RiddleBench (dataset)",
		"influence --to 2016":                      "The years are those of the origins.",
		"influence --by method":                    "† has an inferred scene.",
		"spread HawkNet --from 2030":               "There is nothing to draw.",
		"top --task QA --kind dataset --from 2018": "Papers on QA.",
	} {
		svg := expect(t, 0, "<svg", append(strings.Fields(command), "--format", "svg")...)
		if words := wordsOf(t, svg); !strings.Contains(words, text) {
			t.Errorf("%s lacks %q: %s", command, text, words)
		}
	}
}
