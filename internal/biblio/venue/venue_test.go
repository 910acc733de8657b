package venue

import "testing"

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"NIPS": "NeurIPS",
		"Advances in Neural Information Processing Systems 30": "NeurIPS",
		"Adv. Neural Inf. Process. Syst.":                      "NeurIPS",
		"Proc. IEEE Conf. Comput. Vis. Pattern Recognit.":      "CVPR",
		"CVPR Workshops":                               "CVPR Workshops",
		"Findings of the ACL: EMNLP":                   "Findings of ACL",
		"IEEE Trans. Pattern Anal. Mach. Intell.":      "TPAMI",
		"Pattern Recognition":                          "PR",
		"IEEE Trans. Acoust., Speech, Signal Process.": "TASSP",
		"ICLR 2020 Workshop on Kites":                  "ICLR Workshops",
		"Workshop on Semantic Evaluation":              "SemEval",
		"Submitted to ICLR":                            "",
		"SIGGRAPH Asia":                                "SIGGRAPH Asia",
		"IEEE Trans. Neural Netw.":                     "TNN",
		"IEEE Trans. Neural Netw. Learn. Syst.":        "TNNLS",
		"arXiv preprint":                               "",
		"":                                             "",
	} {
		if got := Find(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
	if Tier("CVPR") != "A" || Tier("CVPR Workshops") != "" {
		t.Error("a conference has a tier, and its workshops have none")
	}
}
