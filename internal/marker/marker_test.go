package marker

import "testing"

func TestParseKind(t *testing.T) {
	for text, want := range map[string]Kind{"method": Method, " Datasets ": Dataset, "METRIC": Metric, "tasks": Task} {
		if got, known := ParseKind(text); got != want || !known {
			t.Errorf("%q: got %v, %t", text, got, known)
		}
	}
	for _, text := range []string{"", "model", "taskss"} {
		if err := new(Kind).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("takes %q", text)
		}
	}
}
