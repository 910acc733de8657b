package markers

import "testing"

func TestAMisspellingJoinsItsName(t *testing.T) {
	for _, slip := range []string{"Zorbfomer", "Zorbforrmer", "Zorbfromer"} {
		check(t, "Zorbformer 4", method(3, "Zorbformer"), method(1, slip))
	}
	check(t, "Zorbformer 4", method(3, "Zorbformer"), dataset(1, "Zorbfomer"))
	check(t, "zorbing normalization 5", method(3, "zorbing normalization"), method(1, "ZorbingNorm"), method(1, "ZorbngNorm"))
	check(t, "Zorbfomer 1 | Zorbformer 2", method(2, "Zorbformer"), method(1, "Zorbfomer"))
	check(t, "Zorbfomer 1 | Zorbformer 3", method(3, "Zorbformer", alpha), method(1, "Zorbfomer", beta))
	check(t, "Zarbformer 1 | Zorbformer 3", method(3, "Zorbformer"), method(1, "Zarbformer"))
	check(t, "Zorbet 1 | Zorbnet 3", method(3, "Zorbnet"), method(1, "Zorbet"))
}

func TestAGluedWordIsCutOff(t *testing.T) {
	check(t, "ZQSet 3", dataset(2, "ZQSet"), dataset(1, "andZQSet"))
	check(t, "onZQSet 2 | ZQSet 1", dataset(1, "ZQSet"), dataset(2, "onZQSet"))
}
