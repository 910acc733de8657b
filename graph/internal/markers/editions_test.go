package markers

import "testing"

func TestASizeRoundedUpOrDown(t *testing.T) {
	check(t, "Reef-21K 5", dataset(3, "Reef-21K"), dataset(2, "Reef-22k"))
	check(t, "Reef-21K 3 | Reef-30K 2", dataset(3, "Reef-21K"), dataset(2, "Reef-30K"))
	check(t, "Reef-1K 3 | Reef-2K 2", dataset(3, "Reef-1K"), dataset(2, "Reef-2K"))
}
