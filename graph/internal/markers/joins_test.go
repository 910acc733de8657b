package markers

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/vocab"
)

func TestPlurals(t *testing.T) {
	check(t, "LSTM 6", method(3, "LSTM"), method(2, "LSTMs"), method(1, "the LSTM model"))
	check(t, "zorbox 3", method(2, "zorbox"), method(1, "zorboxes"))
	check(t, "zorby 3", method(2, "zorby"), method(1, "zorbies"))
	check(t, "ZQ 3", method(2, "ZQ"), method(1, "ZQs"))
	check(t, "Zorb 3", method(2, "Zorb"), method(1, "Zorbs"))
	check(t, "Zor 2 | Zors 1", method(2, "Zor"), method(1, "Zors"))
	check(t, "ZORB 2 | ZORBS 1", method(2, "ZORB"), method(1, "ZORBS"))
}

func TestVotesKeepLikeSpellingsApart(t *testing.T) {
	delta := invent.New("A fourth invented work", "Delta", 2016, "", "")
	plural := func(papers int, w *invent.Paper) group { return method(papers, "zorbs", w) }
	check(t, "zorb 3 | zorbs 3", method(3, "zorb", alpha), plural(3, beta))
	check(t, "zorb 5", method(3, "zorb", alpha), plural(2, beta))
	check(t, "zorb 5", method(2, "zorb", alpha), plural(3, beta))
	// Two fifths of the votes are agreement.
	check(t, "zorb 3 | zorbs 10", method(3, "zorb", alpha), plural(4, beta), plural(3, gamma), plural(3, delta))
	check(t, "zorb 11", method(3, "zorb", alpha), plural(3, beta), plural(3, gamma), plural(2, delta))
	// Under a quarter of the other's votes is hardly any.
	check(t, "zorb 6 | zorbs 3", method(5, "zorb", alpha), method(1, "zorb", beta), plural(3, beta))
	check(t, "zorb 8", method(4, "zorb", alpha), method(1, "zorb", beta), plural(3, beta))
}

func TestInflectionsAndClippedWords(t *testing.T) {
	check(t, "zorb flip 3", method(2, "zorb flip"), method(1, "zorb flipping"))
	check(t, "Zorb Flip 2 | Zorb Flipping 1", method(2, "Zorb Flip"), method(1, "Zorb Flipping"))
	check(t, "zorb 2 | zorbing 1", method(2, "zorb"), method(1, "zorbing"))
	check(t, "zorb flip 3 | zorb flipping 3", method(3, "zorb flip", alpha), method(3, "zorb flipping", beta))
	check(t, "zorb normalization 3", method(2, "zorb normalization"), method(1, "ZorbNorm"))
	check(t, "ZorbConv 3", method(2, "ZorbConv"), method(1, "zorb convolutions"))
	check(t, "ZorbNorm 3 | zorb normalization 3", method(3, "zorb normalization", alpha), method(3, "ZorbNorm", beta))
	check(t, "ZorbNorm 1 | zorb normalization 2", dataset(2, "zorb normalization"), dataset(1, "ZorbNorm"))
	for phrase, want := range map[string]string{
		"flipping labelling": "flip label", "folding nets": "fold net",
		"positional quantisation": "position quanti", "single singer": "single singer",
	} {
		if got := withoutEndings(phrase); got != want {
			t.Errorf("%q: got %q", phrase, got)
		}
	}
}

func TestMetricFamilies(t *testing.T) {
	check(t, "F1 3", metric(2, "F1"), metric(1, "macro F-score"))
	check(t, "accuracy 5", metric(3, "accuracy"), metric(1, "top-1 accuracy"), metric(1, "Acc"))
	check(t, "recall 3", metric(2, "recall"), metric(1, "R@10"))
	check(t, "R2 1 | recall 2", metric(2, "recall"), metric(1, "R2"))
	check(t, "ZQ 4", metric(2, "ZQ"), metric(1, "ZQ-4"), metric(1, "ZQ@k"))
	check(t, "IoU 2 | mIoU 3", metric(2, "IoU"), metric(2, "mIoU"), metric(1, "mean IoU"))
	check(t, "ZQ 3", metric(2, "ZQ"), metric(1, "mean ZQ"))
	check(t, "IoU 2 | IoU ratio 1", metric(2, "IoU"), metric(1, "IoU ratio"))
	check(t, "IoU 3", metric(2, "IoU"), metric(1, "ZQ IoU")) // no paper has ZQ by itself
	check(t, "IoU 2 | IoU ZQ 1 | ZQ 2", metric(2, "IoU"), metric(2, "ZQ"), metric(1, "IoU ZQ"))
	check(t, "average precision 1 | precision 2", metric(2, "precision"), metric(1, "average precision"))
	check(t, "Q1 1 | Q2 1", metric(1, "Q1"), metric(1, "Q2"))

	abbreviated := func(name string) group { return metric(1, name).and(func(p *invent.Paper) { p.Defines("ZX", name) }) }
	check(t, "error rate 9 | zorb error rate 5", metric(9, "error rate"), abbreviated("zorb error rate"), metric(4, "zorb error rate"))
	check(t, "error rate 15", metric(9, "error rate"), abbreviated("zorb error rate"), metric(5, "zorb error rate"))
	check(t, "accuracy 3", metric(2, "accuracy"), abbreviated("zorb accuracy"))
	expect(t, func(name string) bool { return knownFamily(name, false) == "F1" },
		[]string{"f1", "f 1", "span f measure", "fscores", "micro f", "macrof1", "f1score"}, []string{"f10", "rf1", "macro flops", "self score"})
}

func TestTheFamilyInAName(t *testing.T) {
	for _, c := range []struct {
		familyOf func(string) string
		families map[string]string // empty where it is refused
	}{
		{vocab.WithoutSize, map[string]string{
			"ZorbNet-50": "ZorbNet", "ZorbNet101": "ZorbNet", "ZORB-base-uncased": "ZORB", "ZiT-B/16": "ZiT", "ZorbNet-B7": "ZorbNet",
			"Zorb (big)": "Zorb", "ZorbNet–101": "ZorbNet", "Zorb-T5": "",
			"ZPT-2 large": "ZPT-2", "Zorb++ 18": "Zorb++", "ZPT-2": "", "Zorb-X": "", "Zorb 12345": "", "large Zorb": "",
		}},
		{describedName, map[string]string{
			"ZSTM cells": "ZSTM", "zorb-layer": "zorb", "ZeLU activation function": "ZeLU", "ZeLU non-linearity": "ZeLU",
			"Zorb word vectors": "Zorb", "Z2 regularisation": "Z2", "L2 regularisation": "", "ZorbNet": "", "layer zorb": "", "zorb loss": "",
			"ZLIP text encoder": "ZLIP", "ZoT prompting": "ZoT",
		}},
		{portionOf, map[string]string{
			"ZOCO test-dev": "ZOCO", "ZOCO trainval35k": "ZOCO", "ZOC object detection": "ZOC", "ZOCO_val2017": "ZOCO",
			"Zorbtest": "", "ZOCO captions": "",
		}},
		{editionOf, map[string]string{
			"ZOCO 2017": "ZOCO", "ZorbNet-1k": "ZorbNet", "ZQuAD 1.1": "ZQuAD", "ZMT'14": "ZMT", "ZOCO-C": "", "2017": "",
		}},
	} {
		for name, want := range c.families {
			if got := c.familyOf(name); got != want {
				t.Errorf("%q: got %q, want %q", name, got, want)
			}
		}
	}
}

func TestSizes(t *testing.T) {
	family := method(4, "ZorbNet", alpha)
	check(t, "ZorbNet 7", family, method(2, "ZorbNet-50", alpha), method(1, "Zorbnet101"))
	check(t, "ZorbNet 4 | ZorbNet-50 1", family, method(1, "ZorbNet-50", beta))
	check(t, "ZorbNet 7", family, method(1, "ZorbNet-50", beta), method(2, "ZorbNet-50"))
	check(t, "ZorbNet 4 | ZorbNet-50 6", family, method(2, "ZorbNet-50", beta), method(4, "ZorbNet-50"))
	check(t, "ZorbNet 6", method(4, "ZorbNet"), method(2, "ZorbNet-50", beta))
	check(t, "ZorbNet 4 | ZorbNet-50 1", family, method(1, "ZorbNet-50").claiming())
	check(t, "ZorbNet 2", method(1, "ZorbNet").claiming(), method(1, "ZorbNet-50").claiming())
	check(t, "ZQX 3", method(2, "ZQX-18"), method(1, "ZQX-50"))
	check(t, "ZQ-18 2 | ZQ-50 1", method(2, "ZQ-18"), method(1, "ZQ-50"))
	check(t, "ZQ 3", method(2, "ZQ"), method(1, "ZQ-50"))
	check(t, "ZorbNet 5 | ZorbNet-50 1", dataset(4, "ZorbNet"), method(1, "ZorbNet"), method(1, "ZorbNet-50"))
}

func TestDescribedNames(t *testing.T) {
	check(t, "ZSTM 3", method(2, "ZSTM"), method(1, "ZSTM cell"))
	check(t, "ZSTM 2 | ZSTM cell 1", method(2, "ZSTM", alpha), method(1, "ZSTM cell", beta))
	check(t, "zorb 2 | zorb network 1", method(2, "zorb"), method(1, "zorb network"))
	check(t, "zorb 3", method(2, "zorb", alpha), method(1, "zorb network", alpha))
	check(t, "zorb 4", method(2, "zorb"), method(2, "zorb layer"))
	check(t, "zorb 2 | zorb layer 3", method(2, "zorb"), method(3, "zorb layer"))
}

func TestPortionsAndEditions(t *testing.T) {
	whole := dataset(9, "ZOCO", alpha)
	check(t, "ZOCO 10", whole, dataset(1, "ZOCO test-dev2017"))
	check(t, "ZOCO 9 | ZOCO detection 1", whole, dataset(1, "ZOCO detection", beta))
	check(t, "ZOCO 9 | ZOCO detection 9", whole, dataset(9, "ZOCO detection"))
	check(t, "ZOCO 18", whole, dataset(9, "ZOCO 2017"))
	check(t, "ZOCO 9 | ZOCO 2017 10", whole, dataset(10, "ZOCO 2017"))
	check(t, "ZOCO 9 | ZOCO 2017 1", whole, dataset(1, "ZOCO 2017", beta))
	check(t, "ZOCO 9 | ZOCO-10 1 | ZOCO 3000 1", whole, dataset(1, "ZOCO-10"), dataset(1, "ZOCO 3000"))

	listed := dataset(1, "ZOCO-10", alpha).beside("ZOCO-100")
	check(t, "ZOCO 9 | ZOCO-10 6 | ZOCO-100 1", whole, listed, dataset(5, "ZOCO-10"))
	check(t, "ZOCO 16 | ZOCO-100 1", whole, listed, dataset(6, "ZOCO-10"))
}

func TestLongerNamesOfOneDataset(t *testing.T) {
	w := invent.New("Zorbco zoco: folds in context, part ab", "Alpha", 2015, "", "")
	whole := dataset(9, "ZOCO", w)
	for name, same := range map[string]bool{
		"MS ZOCO": true, "Zorbco ZOCO": true, "ZOCO Context": true, "ZorbOfCO": true,
		"M ZOCO": false, "miniZOCO": false, "ZOCO-AB": false, "ZOCO Stuff": false, "MS2 ZOCO": false,
	} {
		if got := len(link("", whole, dataset(1, name, w)).Markers) == 1; got != same {
			t.Errorf("%s: same is %v", name, got)
		}
	}
	check(t, "MS ZOCO 1 | ZOCO 9", whole, dataset(1, "MS ZOCO", beta))
	check(t, "MS ZO 1 | ZO 2", dataset(2, "ZO", w), dataset(1, "MS ZO", w))
	listed := dataset(1, "MS ZOCO", w).beside("ZOCO")
	check(t, "MS ZOCO 2 | ZOCO 10", whole, listed, dataset(1, "MS ZOCO"))
	check(t, "ZOCO 12", whole, listed, dataset(2, "MS ZOCO"))
	expect(t, func(long string) bool { return abridges("znli", long) }, []string{"zorbnli", "zorbynli"},
		[]string{"zornli", "zorbnlis", "azorbnli", "zorb2nli", "zorblni", "znlizorbi"})
	if abridges("zni", "zorbyni") {
		t.Error("three letters abridge")
	}
}

func TestTheShortFormsOfAFullName(t *testing.T) {
	check(t, "ZUB-200-2011 9", dataset(5, "ZUB-200-2011", alpha), dataset(3, "ZUB"), dataset(1, "ZUB200", beta))
	check(t, "ZUB 8", dataset(5, "ZUB"), dataset(3, "ZUB-200-2011"))
	check(t, "ZUB-200 3 | ZUB-200-2011 5", dataset(5, "ZUB-200-2011", alpha), dataset(3, "ZUB-200", beta))
	check(t, "ZMT14 3", dataset(2, "ZMT14"), dataset(1, "ZMT 2014"))
	check(t, "ZASCAL ZOC 2012 3 | ZOC 2007 1", dataset(2, "ZASCAL ZOC 2012"), dataset(1, "ZOC 2012"), dataset(1, "ZOC 2007"))
	check(t, "ZRC 3", dataset(2, "ZRC", alpha), dataset(1, "ZI2 Reasoning Challenge", alpha))
}

func TestABareNameJoinsItsOnlyEdition(t *testing.T) {
	check(t, "ZMDB51 7", dataset(5, "ZMDB51", alpha), dataset(2, "ZMDB", alpha))
	check(t, "ZMDB 2 | ZMDB51 5", dataset(5, "ZMDB51", alpha), dataset(2, "ZMDB", beta))
	check(t, "ZIFAR 2 | ZIFAR-10 6 | ZIFAR-100 3", dataset(6, "ZIFAR-10", alpha), dataset(3, "ZIFAR-100", alpha), dataset(2, "ZIFAR", alpha))
}

func TestALongFormInsideAName(t *testing.T) {
	check(t, "gated ZQF 3 | zorb quick folding 3", method(3, "ZQF").defining(folding).also("method", folding),
		method(2, "gated ZQF"), method(1, "gated "+folding))
	check(t, "zorb network 3", method(2, "zorb network"), method(1, "zorb neural networks"))
}
