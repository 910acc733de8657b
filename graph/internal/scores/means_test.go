package scores

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestAnAverageThatIsNotTheMeanOfItsPartsIsDoubtful(t *testing.T) {
	averaging := func(averages ...string) *invent.Paper {
		return paper(0).Column("1", "ETTh1 | MSE | 96", "Aq 0.380", "Bq 0.390", "*Zorb 0.370").
			Column("1", "ETTh1 | MSE | 192", "Aq 0.420", "Bq 0.430", "*Zorb 0.410").Column("1", "ETTh1 | MSE | average", averages...)
	}
	expectDoubtful(t, "Zorb", averaging("Aq 0.400", "Bq 0.410", "*Zorb 0.350"))
	expectDoubtful(t, "", averaging("Aq 0.400", "Bq 0.410", "*Zorb 0.385"))
	expectDoubtful(t, "", averaging("Aq 0.440", "Bq 0.450", "*Zorb 0.430")) // over further horizons
}
