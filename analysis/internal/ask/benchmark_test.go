package ask

import "testing"

func TestALikelySplitIsFoundByItsName(t *testing.T) {
	if b := (Benchmark{LikelySplit: "test"}); !b.onSplit("test") || !b.onSplit("unstated") || b.onSplit("dev") {
		t.Error("it is not found as test and as unstated only")
	}
}
