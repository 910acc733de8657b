package conclude

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOnlyWhatDiffersIsAChange(t *testing.T) {
	held := concludedNodes{
		"same":    {"spread": []any{int64(1), int64(2)}},
		"altered": {"cluster": "a", "leading": true, "influence": 0.5},
		"gone":    {"cluster": "a"},
	}
	wanted := concludedNodes{
		"same":    {"spread": []any{int64(1), int64(2)}},
		"altered": {"cluster": "b", "influence": 0.5},
		"new":     {"independent": false},
	}
	want := concludedNodes{"altered": {"cluster": "b", "leading": nil}, "gone": {"cluster": nil}, "new": {"independent": false}}
	if diff := cmp.Diff(want, wanted.changesFrom(held)); diff != "" {
		t.Error(diff)
	}
}
