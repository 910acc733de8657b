package vocab

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestSyntax(t *testing.T) {
	entries, err := parse("# a comment\n\nReef, ?Coral reef | metrics F1, EM | share\r\n", []string{"metrics", "share"})
	if err != nil || len(entries) != 1 {
		t.Fatal(entries, err)
	}
	e := entries[0]
	if want := []spelling{{"Reef", false}, {"Coral reef", true}}; !slices.Equal(e.spellings, want) {
		t.Errorf("spellings %v", e.spellings)
	}
	if !slices.Equal(e.fields["metrics"], []string{"F1", "EM"}) || !e.has("share") {
		t.Errorf("fields %v", e.fields)
	}
	for _, bad := range []string{"Reef | sahre", " | share"} {
		if _, err := parse(bad, []string{"share"}); err == nil {
			t.Errorf("%q passes", bad)
		}
	}
}

func TestEverySpellingLeadsToItsLine(t *testing.T) {
	for _, m := range Metrics() {
		for _, s := range m.Spellings {
			if got, _ := ParseMetric(s); got.Name() != m.Base || got.Qualifier != "" {
				t.Errorf("metric %q is %q (%q), want %q", s, got.Name(), got.Qualifier, m.Base)
			}
		}
	}
	for _, d := range Datasets() {
		for _, s := range d.Spellings {
			if got, _ := LookupDataset(s); got.Name != d.Name {
				t.Errorf("dataset %q is %q, want %q", s, got.Name, d.Name)
			}
		}
	}
	for _, task := range Tasks() {
		for _, s := range task.Spellings {
			if got, _ := LookupTask(s); got.Name != task.Name {
				t.Errorf("task %q is %q, want %q", s, got.Name, task.Name)
			}
		}
	}
}

func TestFieldsNameOtherLines(t *testing.T) {
	var earlier []string
	for _, task := range Tasks() {
		if _, known := conditions().lookup(task.number); task.number != "" && !known {
			t.Errorf("%s: no condition %q", task.Name, task.number)
		}
		if !task.IsField() && !slices.Contains(earlier, task.Parent) {
			t.Errorf("%s: no task %q before it", task.Name, task.Parent)
		}
		earlier = append(earlier, task.Name)
	}
	for _, d := range Datasets() {
		for _, name := range d.Metrics {
			if m, _ := ParseMetric(name); m.Name() != name {
				t.Errorf("%s: the metric %q is called %q", d.Name, name, m.Name())
			}
		}
		for _, name := range d.Tasks {
			if !slices.Contains(earlier, name) {
				t.Errorf("%s: no task %q", d.Name, name)
			}
		}
	}
}

func TestFamiliesAreMetrics(t *testing.T) {
	for _, m := range Metrics() {
		if family, _ := ParseMetric(m.Family); family.Base != m.Family || family.Family != m.Family {
			t.Errorf("%s: %q heads no family", m.Base, m.Family)
		}
	}
}

func TestParseMetric(t *testing.T) {
	for text, want := range map[string]string{ // name, qualifier and split
		"DSC (%) ↑": "Dice||", "Dice score": "Dice||", "Dice (liver)": "Dice|liver|", "test Acc.": "accuracy||test",
		"N@10": "NDCG@10||", "nDCG at 10": "NDCG@10||", "HR@K": "Hits||", "Hit Ratio@20": "Hits@20||", "R@1": "recall@1||",
		"R-1": "ROUGE-1||", "R-2": "ROUGE-2||", "R2": "R²||", "B@4": "BLEU-4||", "BLEU4": "BLEU-4||", "Top-5 err. (%)": "top-5 error||",
		"AP50": "AP@50||", "mAP@.5": "mAP@50||", "mAP@IoU=0.5": "mAP@50||", "AP (box)": "box AP||", "F1 (macro)": "macro F1||",
		"MAPE": "MAPE||", "Inception Score": "inception score||", "PSNR (dB)": "PSNR||", "MSE 96": "MSE|96|", "pass@1": "pass@1||",
		"training time": "training time||", "word error rate": "WER||", "dev F1": "F1||val", "corpus BLEU": "BLEU|corpus|",
		"accuracy drop": "|accuracy drop|", "Reef score (test)": "|Reef|test", "reconstruction error": "|reconstruction error|", "": "||",
	} {
		m, known := ParseMetric(text)
		if got := m.Name() + "|" + m.Qualifier + "|" + m.Split; got != want || known != (m.Base != "") {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestRanges(t *testing.T) {
	for _, c := range []struct {
		metric string
		value  float64
		want   bool
	}{{"MAPE", 130, true}, {"mAP", 130, false}, {"PSNR", 0.9, false}, {"MSE", -1, false}, {"reward", -200, true}, {"Reefness", -5, true}} {
		if m, _ := ParseMetric(c.metric); m.InRange(c.value) != c.want {
			t.Errorf("%s %v: want %v", c.metric, c.value, c.want)
		}
	}
}

func TestConditionsWrittenInManyWays(t *testing.T) {
	keys := map[string]string{}
	for name, spellings := range map[string][]string{
		"horizon 96":  {"T=96", "96", "horizon 96", "prediction length H = 96", "Horizon: 96"},
		"horizon 192": {"192"}, "lookback 96": {"input length 96", "look-back window of 96"},
		"x4": {"x4", "×4", "4×", "scale ×4", "Scale 4"}, "5-shot": {"5-shot", "five shot", "5 shots"}, "0-shot": {"Zero-Shot", "0-shot"},
		"en-de": {"En-De", "English to German", "EN→DE", "en2de", "English-German", "De←En"}, "de-en": {"De-En"},
		"German": {"de", "German"}, "5-way 1-shot": {"5-way 1-shot", "5 way, 1 shot"}, "224x224": {"224x224"}, "ResNet-50": {"ResNet-50"},
	} {
		key := ParseCondition(name).Key
		if other, taken := keys[key]; taken {
			t.Errorf("%q and %q have one key", name, other)
		}
		keys[key] = name
		for _, s := range spellings {
			if c := ParseCondition(s); c.Key != key || c.For("long-term forecasting").Name != name {
				t.Errorf("%q: %+v, want %s", s, c, name)
			}
		}
	}
}

func TestSplits(t *testing.T) {
	for text, want := range map[string]string{"Dev set": "val", "val2017": "val", "test-dev": "test-dev", "test time": "", "Reef": ""} {
		if got, _ := ParseSplit(text); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"Cityscapes val": "Cityscapes|val|val", "dev set of the SQuAD": "SQuAD|val|dev", "COCO (test-dev)": "COCO|test-dev|test-dev",
		"SQuAD (v2.0)": "SQuAD v2.0||", "Reef (hard)": "Reef||hard", "Reef test suite": "Reef test suite||",
	} {
		if d := ParseDatasetName(text); d.Name+"|"+d.Split+"|"+strings.Join(d.Remarks, ",") != want {
			t.Errorf("%q: %+v, want %s", text, d, want)
		}
	}
}

func found[T any](matches []Match[T], name func(T) string) string {
	var all []string
	for _, m := range matches {
		all = append(all, name(m.Value)+map[bool]string{true: "?"}[m.Ambiguous])
	}
	return strings.Join(all, "; ")
}

func TestFindInText(t *testing.T) {
	const text = "Zero-shot long-term forecasting on ECL, Weather and CIFAR-100 test sets in bad weather, with test-time tuning. " +
		"It is scored by MSE, NDCG@10 and BLEU 28.4, at a horizon of 96."
	for got, want := range map[string]string{
		found(FindTasks(text), func(t Task) string { return strings.Join(t.Path(), " < ") }): "long-term forecasting < " +
			"time series forecasting < time series analysis",
		found(FindDatasets(text), func(d Dataset) string { return d.Name }):     "Electricity; Weather?; CIFAR-100",
		found(FindMetrics(text), Metric.Name):                                   "time?; MSE; NDCG@10; BLEU",
		found(FindSplits(text), func(s string) string { return s }):             "test",
		found(FindConditions(text), func(c Condition) string { return c.Name }): "0-shot; horizon 96",
	} {
		if got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}

func TestSizesAndVersions(t *testing.T) {
	version := func(text string) string { v, _ := ParseVersion(text); return v.Name + "|" + v.Number }
	for _, c := range [][2]string{
		{WithoutSize("ResNet-50"), "ResNet"}, {WithoutSize("BERT-base-uncased"), "BERT"}, {WithoutSize("ViT-B/16"), "ViT"},
		{WithoutSize("Gemini"), ""}, {WithoutCheckpoint("Llama-2-7B-Chat"), "Llama-2"}, {WithoutCheckpoint("Gemini 1.5 Pro"), "Gemini 1.5"},
		{WithoutCheckpoint("Llama 4"), ""}, {WithoutTuning("Qwen-Chat"), "Qwen"}, {version("wav2vec 2.0"), "wav2vec|2"}, {version("F1"), "|"},
		{EditionKey("v2.0"), "2"}, {EditionKey("2014"), EditionKey("'14")},
	} {
		if c[0] != c[1] {
			t.Errorf("%q, want %q", c[0], c[1])
		}
	}
}

// Any text is parsed without a panic, and a condition's usual name is read as that condition again.
func TestRandomLabels(t *testing.T) {
	pieces := strings.Fields("AP @ 0.5 .5 96 × x shot T = ( ) , test of En → De ² é \xff k - % horizon five R + to")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		text := ""
		for range random.IntN(6) {
			text += pieces[random.IntN(len(pieces))] + []string{"", " "}[random.IntN(2)]
		}
		ParseMetric(text)
		ParseDatasetName(text)
		FindMetrics(text)
		FindConditions(text)
		for _, c := range ParseConditions(text) {
			if again := ParseCondition(c.Name); c.Kind != "" && again.Key != c.Key {
				t.Fatalf("%q gives %+v, which is read as %+v", text, c, again)
			}
		}
	}
}
