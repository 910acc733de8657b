package vocab

import (
	"strings"
	"testing"
)

func TestFindStatements(t *testing.T) {
	for sentence, want := range map[string]string{
		"The look-back window L is set to 96, and the prediction length to 192.": "lookback 96",
		"We fix the input length at 336 and predict T = {96, 192} steps.":        "lookback 336",
		"The input length is 36 for ILI, and 96 for the others.":                 "lookback 36, lookback 96",
		"We search the lookback window in {96, 336 and 512}.":                    "lookback 96, lookback 336, lookback 512",
		"We set the look-back window length L = 2S = 672.":                       "lookback 672",
		"The lookback window is tuned, as in [12].":                              "lookback unknown",
		"The effect of the input length is shown in Figure 4.":                   "lookback unknown",
		"The lookback window is (x t−1, y).":                                     "lookback unknown",
		"The input has 96 channels.":                                             "",
	} {
		var got []string
		for _, s := range FindStatements(sentence, "long-term forecasting") {
			got = append(got, s.Name)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %s", sentence, got, want)
		}
	}
	if got := FindStatements("The input length is 512.", "summarization"); got != nil {
		t.Errorf("a summary has %v", got)
	}
}

func TestAnUnsettledDetailIsReadBack(t *testing.T) {
	if unsettled := ParseCondition("lookback 96").Unsettle(); ParseCondition(unsettled.Name) != unsettled {
		t.Errorf("%+v is read as %+v", unsettled, ParseCondition(unsettled.Name))
	}
}

func TestADatasetsNameLosesItsSourceAndItsSubscript(t *testing.T) {
	for printed, want := range map[string]string{
		"ET T h1 ⇒ ET Tm2": "ETTm2|from ETTh1", "SVHN->MNIST": "MNIST|from SVHN", "A → W": "A → W|",
		"ETTH1P 192": "ETTh1|192", "MNISTM 10": "MNISTM 10|",
	} {
		if d := ParseDatasetName(printed); d.Name+"|"+strings.Join(d.Remarks, ",") != want {
			t.Errorf("%s: got %+v, want %s", printed, d, want)
		}
	}
}

func TestACountOfHorizonsIsNoHorizon(t *testing.T) {
	if got := FindConditions("averaged over four prediction lengths, or 4 horizons"); got != nil {
		t.Errorf("got %v", got)
	}
}
