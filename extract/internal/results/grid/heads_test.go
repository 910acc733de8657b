package grid

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

func TestWhatHeadsSpan(t *testing.T) {
	checkAll(t, headsIn, []example{
		{"by the rules under them", `
			         Reef                 Lagoon
			         ==================   ======
			Method   easy   fair   hard   whole
			Alpha    11.1   12.2   13.3   14.4`, []string{"Method|Reef>easy|Reef>fair|Reef>hard|Lagoon>whole"}},
		{"centred over the middle of three", `
			                Reef                 Cove
			Method   Prec   Reca   Fsco   Prec   Reca   Fsco
			Alpha    11.1   12.2   13.3   14.4   15.5   16.6`, []string{"Method|Reef>Prec|Reef>Reca|Reef>Fsco|Cove>Prec|Cove>Reca|Cove>Fsco"}},
		{"flush left", `
			         Reef          Cove
			Method   EM     F1     EM     F1
			Alpha    11.1   12.2   13.3   14.4`, []string{"Method|Reef>EM|Reef>F1|Cove>EM|Cove>F1"}},
		{"three levels", `
			                 Zero-shot
			           Reef           Cove
			Method   EM     F1     EM     F1
			Alpha    11.1   12.2   13.3   14.4`,
			[]string{"Method|Zero-shot>Reef>EM|Zero-shot>Reef>F1|Zero-shot>Cove>EM|Zero-shot>Cove>F1"}},
		{"a wrapped head spans nothing", `
			         Prune
			Method   Rate   Alpha   Beta
			Reef     0.50   12.2    13.3`, []string{"Method|Prune Rate|Alpha|Beta"}},
		{"the second line of a head", `
			Method   EM     Success
			                rate
			=======================
			Alpha    11.1   12.2`, []string{"Method|EM|Success rate"}},
		{"a wrapped spanning head", `
			Models     Zorb          Alpha
			          (Ours)         (2023)
			Metric   MSE   MAE     MSE   MAE
			Reef     0.1   0.2     0.3   0.4`, []string{"Models>Metric|Zorb (Ours)>MSE|Zorb (Ours)>MAE|Alpha>MSE|Alpha>MAE"}},
		{"a spanning head under the others", `
			Method   Reef   Cove   Bank
			         ==================
			               AUROCs
			Alpha    11.1   12.2   13.3`, []string{"Method|AUROCs>Reef|AUROCs>Cove|AUROCs>Bank"}},
	})
}

func TestVerticalStrokesShowWhatHeadsSpan(t *testing.T) {
	f := tabletest.Placed("", `
		          Noise                Blur
		Method   Shot   Salt   Hiss   Zoom   Haze
		Alpha    11.1   12.2   13.3   14.4   15.5`)
	for _, x := range []float64{38, 142} {
		f.Rules = append(f.Rules, doc.Box{Left: x, Right: x, Top: 0, Bottom: 40})
	}
	equal(t, headsIn(f), "Method|Noise>Shot|Noise>Salt|Noise>Hiss|Blur>Zoom|Blur>Haze")
}

func TestWhereTheHeadsEnd(t *testing.T) {
	checkAll(t, headsIn, []example{
		{"heads that are whole numbers", `
			                  Reef
			Horizon   96      192     336
			Alpha     0.11    0.12    0.13`, []string{"Horizon|Reef>96|Reef>192|Reef>336"}},
		{"heads with a fraction", `
			Rate    0.1    0.2    0.5
			=========================
			Alpha   71.1   62.2   73.3
			Beta    72.1   63.2   74.3`, []string{"Rate|0.1|0.2|0.5"}},
		{"a first row of whole numbers", `
			Method   Open   Slide
			=====================
			Alpha    20     16
			Beta     88.0   74.0
			Gamma    81.0   71.0`, []string{"Method|Open|Slide"}},
		{"a first row of scores that rise", `
			Method   Open   Slide   Turn
			============================
			Alpha    11.1   22.2    33.3
			============================
			Beta     88.0   74.0    71.0`, []string{"Method|Open|Slide|Turn"}},
		{"rows of words first", `
			Part      Alpha    Beta
			=======================
			Encoder   small    large
			Pooling   mean     max
			F1        11.1     12.2`, []string{"Part|Alpha|Beta"}},
		{"a group's label between rules", `
			         Reef   Cove
			====================
			Small
			====================
			Alpha    11.1   12.2`, []string{"|Reef|Cove"}},
	})
}

func TestNewHeadsInMidTable(t *testing.T) {
	checkAll(t, headsIn, []example{
		{"all anew", `
			            Reef
			Method   EM     F1
			Alpha    11.1   12.2
			====================
			            Cove
			Method   F1     EM
			Alpha    13.3   14.4`, []string{"Method|Reef>EM|Reef>F1", "Method|Cove>F1|Cove>EM"}},
		{"only the upper", `
			           Reef          Cove
			Method   EM     F1     EM     F1
			Alpha    11.1   12.2   13.3   14.4
			==================================
			           Bank          Pier
			Alpha    21.1   22.2   23.3   24.4`, []string{"Method|Reef>EM|Reef>F1|Cove>EM|Cove>F1", "Method|Bank>EM|Bank>F1|Pier>EM|Pier>F1"}},
		{"only the lower", `
			           Reef          Cove
			Method   EM     F1     EM     F1
			Alpha    11.1   12.2   13.3   14.4
			==================================
			         P      R      P      R
			Alpha    21.1   22.2   23.3   24.4`, []string{"Method|Reef>EM|Reef>F1|Cove>EM|Cove>F1", "Method|Reef>P|Reef>R|Cove>P|Cove>R"}},
		{"words for scores are no heads", `
			Method   EM      F1
			Alpha    11.1    12.2
			Beta     fails   fails
			Gamma    13.3    14.4`, []string{"Method|EM|F1"}},
	})
}

func TestTitleThatIsRenewedAloneLabelsGroups(t *testing.T) {
	check(t, tabletest.Placed("", `
		         Reef
		=============
		Method   F1
		=============
		Alpha    11.1
		=============
		         Cove
		=============
		Alpha    21.1`), "Reef Alpha | F1 | 11.1", "Cove Alpha | F1 | 21.1")
}

func TestColumnsThatAreNone(t *testing.T) {
	checkAll(t, headsIn, []example{
		{"counts between two columns", `
			Method   MSE       MAE
			Alpha    0.11      0.12
			Beta     0.21      0.22
			Gamma    0.31      0.32
			Wins           3`, []string{"Method|MSE|MAE"}},
		{"spreads", `
			Method        F1
			Alpha    11.1   ± 0.1
			Beta     21.1   ± 0.2`, []string{"Method|F1"}},
		{"the end of a stretched label", `
			Method            F1
			Alpha and Beta    11.1
			Gamma     Delta   21.1`, []string{"Method|F1"}},
	})
}
