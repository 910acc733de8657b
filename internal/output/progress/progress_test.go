package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestALogLineIsOneHarmlessLine(t *testing.T) {
	var out strings.Builder
	Log{Out: &out}.Printf("Skipped %s", "a\n\x1b[2J.pdf")
	if got := out.String(); got != "Skipped a \ufffd[2J.pdf\n" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyLongStepsAreTold(t *testing.T) {
	for quarter, want := range map[time.Duration]string{
		2 * time.Second:  "",
		15 * time.Second: "Reading: 50%, about 30s left\nReading: 100%, about 0s left\nReading took 1m0s.\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			step := Log{Out: &out}.Start("Reading", 4, false)
			for range 4 {
				time.Sleep(quarter)
				step.Add(1)
			}
			step.End()
			if got := out.String(); got != want {
				t.Errorf("at %v a quarter: got %q", quarter, got)
			}
		})
	}
}
