package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestPartsCountByTheirPercentages(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		step := Log{Out: &out}.StartInParts("Analysing")
		first := step.Part(40)
		for done := 1; done <= 2; done++ {
			time.Sleep(time.Minute)
			first.Set(done, 2)
		}
		if err := step.Do(60, func() error { time.Sleep(time.Minute); return nil }); err != nil {
			t.Fatal(err)
		}
		const want = "Analysing: 20%, about 4m0s left\nAnalysing: 40%, about 3m0s left\nAnalysing: 100%, about 0s left\n"
		if got := out.String(); got != want {
			t.Errorf("got %q", got)
		}
	})
}
