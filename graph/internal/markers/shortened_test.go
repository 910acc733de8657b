package markers

import "testing"

func TestADatasetGoesByItsFirstWords(t *testing.T) {
	check(t, "ZQX-Faces 7", dataset(3, "ZQX", alpha), dataset(4, "ZQX-Faces", alpha))
	check(t, "ZQX 3 | ZQX-Faces 4", dataset(3, "ZQX", beta), dataset(4, "ZQX-Faces", alpha))
	check(t, "ZQX 9 | ZQX-Faces 4", dataset(9, "ZQX", alpha), dataset(4, "ZQX-Faces", alpha))
	check(t, "ZQX 3 | ZQX-Faces 4 | ZQX-Hands 2", dataset(3, "ZQX", alpha), dataset(4, "ZQX-Faces", alpha), dataset(2, "ZQX-Hands", alpha))
}

func TestADatasetGoesWithoutItsOwnerOrItsVersion(t *testing.T) {
	check(t, "Zorbton Folds 7", dataset(3, "Folds", alpha), dataset(4, "Zorbton Folds", alpha))
	check(t, "Folds 3 | Zorbton Folds 4", dataset(3, "Folds", beta), dataset(4, "Zorbton Folds", alpha))
	check(t, "ZQXv2 8", dataset(3, "ZQX", alpha), dataset(5, "ZQXv2", alpha))
	check(t, "ZQX 4 | ZQXv2 5", dataset(4, "ZQX", alpha), dataset(5, "ZQXv2", alpha))
}

func TestAnEditionFollowsItsBareName(t *testing.T) {
	check(t, "ZORBLI 16", dataset(9, "ZORBLI", alpha), dataset(2, "MS ZORBLI", alpha),
		dataset(3, "MS ZORBLI 2012", alpha), dataset(2, "MS ZORBLI 2014", alpha))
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
