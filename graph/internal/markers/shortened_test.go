package markers

import "testing"

func TestADatasetGoesByItsFirstWords(t *testing.T) {
	check(t, "ZQX-Faces 7", dataset(3, "ZQX", alpha), dataset(4, "ZQX-Faces", alpha))
	check(t, "ZQX 3 | ZQX-Faces 4", dataset(3, "ZQX", beta), dataset(4, "ZQX-Faces", alpha))
	check(t, "ZQX 9 | ZQX-Faces 4", dataset(9, "ZQX", alpha), dataset(4, "ZQX-Faces", alpha))
	check(t, "ZQX 3 | ZQX-Faces 4 | ZQX-Hands 2", dataset(3, "ZQX", alpha), dataset(4, "ZQX-Faces", alpha), dataset(2, "ZQX-Hands", alpha))
}

func TestAPartOfADatasetGoesByItsLetter(t *testing.T) {
	whole := dataset(9, "ZQX", alpha)
	check(t, "ZQX 9 | ZQX-C 5 | ZQX-E 3", whole,
		dataset(3, "ZQX-C"), dataset(2, "ZQX-Challenge"), dataset(2, "ZQX-E"), dataset(1, "ZQX-Easy"))
	check(t, "ZQX 9 | ZQX-C 3 | ZQX-Captions 2", whole, dataset(3, "ZQX-C", beta), dataset(2, "ZQX-Captions"))
}

func TestADatasetKeepsItsPlural(t *testing.T) {
	check(t, "ZorbQuestions 3", dataset(2, "ZorbQuestions"), dataset(1, "ZorbQuestion"))
}
