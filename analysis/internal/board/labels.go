package board

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	testSplit = "test"
	devSplit  = "val"
)

var (
	// splitLabel matches the name of a split. "Train" is none, since a table mostly says by it what a model was trained on.
	splitLabel = regexp.MustCompile(`(?i)(?:^|[ ,(_/])(test(?:[ -]?(?:dev|std|standard|challenge|[ab]))?|testing|` +
		`(?:mini-?)?val|valid|validation|dev|development)(?:$|[ ,.)_/\d])`)
	// noSplit matches the phrases in which such a word means something else.
	noSplit = regexp.MustCompile(`(?i)\b(train(ing)? ?[+&/-]? ?(val|dev)\w*|cross.validation|test.time|(std|standard)\.? dev|` +
		`(train(ed|ing)?|tuned) (on|with) \w+|(single|multi|\d+).(scale|crop) test(ing)?|(ms|ss|[tz]|unit) test(ing)?)`)
	// versionMark matches the "v" of "v1.1".
	versionMark = regexp.MustCompile(`(?i)^(v|version) ?(\d)`)
	versionLast = regexp.MustCompile(`(?i)v?\d+(\.\d)?k?$`)
	// remarkOnDataset matches what stands in brackets after a dataset's name. The setting has it, unless it is a version.
	remarkOnDataset = regexp.MustCompile(`[(\[]([vV]\d(?:\.\d)?|\d\.\d|(?:19|20)\d\d)[)\]]|[(\[][^()\[\]]*[)\]]`)
)

// Label gives each score the subset and the split that its table names. The dataset is the name of their marker.
func Label(papers []Paper, dataset string) {
	type source struct{ dataset, metric, setting string }
	labelled := map[source]Score{} // a table repeats a few
	isKnown := remembered(isKnownLabel)
	for _, p := range papers {
		for i := range p.Scores {
			s := &p.Scores[i]
			from := source{s.Dataset, s.Metric, s.Setting}
			l, known := labelled[from]
			if !known {
				l.Setting = withSplitOf(s.Metric, s.Setting)
				l.Split, l.Subset = SplitIn(l.Setting), Edition(s.Dataset, dataset)
				labelled[from] = l
			}
			s.Setting, s.Split, s.Subset = l.Setting, l.Split, l.Subset
		}
		labelBreakdowns(p, isKnown)
	}
}

// SplitIn returns the first split that a text names, or "".
func SplitIn(text string) string {
	if m := splitLabel.FindStringSubmatch(noSplit.ReplaceAllString(text, "")); m != nil {
		return strings.ToLower(m[1])
	}
	return ""
}

func usualSplit(name string) string {
	switch key := names.Fold(name); key {
	case "valid", "validation", "dev", "development", "minival":
		return devSplit
	case "testing":
		return testSplit
	case "teststandard":
		return "teststd"
	default:
		return key
	}
}

// WithoutSplit returns a dataset's name less any split in it.
func WithoutSplit(printed string) string {
	return strings.TrimSpace(splitLabel.ReplaceAllString(strings.ReplaceAll(printed, "-test", " test"), " "))
}

// Edition returns what a printed name adds to the name of its marker: the "2.0" of "SQuAD v2.0", or the "Pro" of "MMLU-Pro".
// Of another name for the dataset, as "ILSVRC 2012" is for ImageNet, it returns only a number at its end.
func Edition(printed, dataset string) string {
	printed = names.Trim(marker.Dataset, WithoutSplit(remarkOnDataset.ReplaceAllString(printed, " $1")))
	printed = names.Trim(marker.Dataset, printed)
	base := names.Fold(dataset)
	rest := versionLast.FindString(printed)
	if strings.Contains(base, usualSubset(rest)) {
		rest = ""
	}
	for end := range printed + " " {
		if strings.HasSuffix(names.Fold(printed[:end]), base) {
			rest = strings.Trim(printed[end:], " -_'’/:,")
			break
		}
	}
	if rest == "s" || names.Fold(rest) == "" {
		return ""
	}
	return versionMark.ReplaceAllString(rest, "$2")
}

// usualSubset is the same for "v2", "2.0" and "V2.0".
func usualSubset(name string) string {
	if name == "" {
		return ""
	}
	return names.Fold(strings.TrimSuffix(versionMark.ReplaceAllString(name, "$2"), ".0"))
}
