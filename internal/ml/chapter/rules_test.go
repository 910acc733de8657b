package chapter

import (
	"strings"
	"testing"
)

// expectRules checks headings, listed under their chapter, or under "" if no rule may fit.
func expectRules(t *testing.T, rules []rule, cases map[string][]string) {
	t.Helper()
	for want, headings := range cases {
		for _, heading := range headings {
			got := ""
			if chapter, found := match(rules, heading); found {
				got = chapter.String()
			}
			if got != want {
				t.Errorf("%q: got %q, want %q", heading, got, want)
			}
		}
	}
}

func TestSettlingHeadings(t *testing.T) {
	expectRules(t, settling, map[string][]string{
		"other": {
			"Acknowledgements", "REFERENCES", "Bibliography", "Funding", "Author Contributions", "Conflict of Interest",
			"Declaration of Interests", "Competing Interests", "Ethics of Our Experiments", "Broader Impact", "Checklist",
		},
		"introduction": {
			"Introduction", "Related Work", "Relation to Prior Art", "Background on Tides", "Literature Review", "Motivation:",
			"State of the Art", "Previous Work and Results",
		},
		"conclusion": {
			"Conclusions", "Concluding Notes", "Limits and Future Work", "Summary", "Summary and Thanks", "Outlook.", "Final Remarks",
			"Results and Conclusion",
		},
		"experiment": {
			"Experiments", "Experimental Setup", "Main Results", "Human Evaluation", "Evaluation Metrics", "Empirical Study",
			"An Ablation Study", "Error Analysis", "Proposed Experiments", strings.Repeat("very ", 9) + "results",
		},
		"methodology": {
			"Method", "Our Approach", "The Proposed Framework", "Technical Approach", "System Overview", "Model Architecture",
			"Proposed Tide Gates", "Problem Formulation",
		},
		"": {
			"Reference Frames", "Motivation for Gates", "Summary Generation", "Policy Evaluation Steps", "Baseline Methods",
			"Model Training", "Resulting Gates", "ZorbNet", "", strings.Repeat("very ", 10) + "results",
		},
	})
}

func TestHintingHeadings(t *testing.T) {
	expectRules(t, hinting, map[string][]string{
		"experiment": {
			"Discussion", "Further Analyses", "Baseline Methods", "Set-up", "Datasets", "A Case Study", "Implementation Details",
			"Effect of Depth",
		},
		"methodology": {"Tide Model", "Gate Modules", "Loss Function", "Overview of ZorbNet", "Proof of Lemma 2", "Inference"},
		"":            {"Dataset", "Training", "Lossless Tides", "Remodelling"},
	})
}
