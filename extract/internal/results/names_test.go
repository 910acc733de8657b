package results

import "testing"

func TestWithoutOurs(t *testing.T) {
	for _, c := range []struct{ label, name, want string }{
		{"Ours", "ZorbNet", "ZorbNet"},
		{"Ours", "", "Ours"},
		{"ZorbNet (ours)", "", "ZorbNet"},
		{"Kite(Ours)", "ZorbNet", "Kite"},
		{"Alpha+Ours", "ZorbNet", "Alpha+ZorbNet"},
		{"Kite, ours", "ZorbNet", "Kite"},
		{"Our ZorbNet-L", "ZorbNet", "ZorbNet-L"},
		{"Proposed method (ResNet-50)", "ZorbNet", "ZorbNet (ResNet-50)"},
		{"Alpha + Ours", "ZorbNet", "Alpha + ZorbNet"},
		{"Hours", "ZorbNet", "Hours"},
	} {
		if got := withoutOurs(c.label, c.name); got != c.want {
			t.Errorf("withoutOurs(%q, %q) = %q, want %q", c.label, c.name, got, c.want)
		}
	}
}

func TestReadCondition(t *testing.T) {
	for _, c := range []struct{ text, head, task, want string }{
		{"96", "Metric", "time series forecasting", "horizon 96"},
		{"96", "Look-back window", "time series forecasting", "lookback 96"},
		{"×4", "", "", "x4"},
		{"0.5", "α", "", "α 0.5"},
		{"20", "Method", "", "20"},
		{"ResNet-50", "Backbone", "", "ResNet-50"},
	} {
		if got := readCondition(c.text, c.head, c.task).Name; got != c.want {
			t.Errorf("readCondition(%q, %q, %q) = %q, want %q", c.text, c.head, c.task, got, c.want)
		}
	}
}

func TestItemOf(t *testing.T) {
	for list, want := range map[string][]string{
		"PSNR / SSIM": {"PSNR", "SSIM"}, "ROUGE-1/2/L": {"ROUGE-1", "ROUGE-2", "ROUGE-L"}, "MNLI-m/mm": {"MNLI-m", "MNLI-mm"},
		"Top-1/F1": {"Top-1", "F1"}, "Acc (dev/test)": {"Acc (dev)", "Acc (test)"}, "P/R": {"P", "R"},
	} {
		for i := range want {
			if got, _ := itemOf(list, i, len(want)); got != want[i] {
				t.Errorf("item %d of %q is %q, want %q", i, list, got, want[i])
			}
		}
	}
	if _, lists := itemOf("PSNR/SSIM", 0, 3); lists {
		t.Error("two metrics were taken for three")
	}
}

func TestIsDescription(t *testing.T) {
	for dataset, want := range map[string]bool{"held-out pictures": true, "Reef Views": false, "enwik8": false, "20 newsgroups": false} {
		if isDescription(dataset) != want {
			t.Errorf("isDescription(%q) is not %v", dataset, want)
		}
	}
}

func TestTaskName(t *testing.T) {
	for text, want := range map[string]string{
		"Faster Aerial Object Detection": "object detection", "NER": "named entity recognition", "EEG Kite Spotting": "EEG kite spotting", "": "",
	} {
		if got := taskName(text); got != want {
			t.Errorf("taskName(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWithoutYear(t *testing.T) {
	for label, want := range map[string]string{
		"Alpha (2022a)": "Alpha", "Mock et al. (2020)": "Mock et al. (2020)", "Beta (512)": "Beta (512)", "Gamma (2016": "Gamma",
	} {
		if got := withoutYear(label); got != want {
			t.Errorf("withoutYear(%q) = %q, want %q", label, got, want)
		}
	}
}

func TestJoinName(t *testing.T) {
	for want, parts := range map[string][]string{
		"Zorb-2B": {"Zorb", "Zorb-2B"}, "Zorb 2B": {"Zorb", "2B"}, "Zorb-2B Zorb": {"Zorb-2B", "Zorb"},
	} {
		if got := joinName(parts); got != want {
			t.Errorf("%q: got %q, want %q", parts, got, want)
		}
	}
}
