package sparse

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// rowsOf leaves out the zeros.
func rowsOf(dense ...[]float32) []Vector {
	rows := make([]Vector, len(dense))
	for i, values := range dense {
		for j, v := range values {
			if v != 0 {
				rows[i] = append(rows[i], Entry{At: int32(j), Value: v})
			}
		}
	}
	return rows
}

// randomDense holds small whole numbers, whose sums are exact and often tie.
func randomDense(random *rand.Rand, rows, cols int) [][]float32 {
	dense := make([][]float32, rows)
	for i := range dense {
		for range cols {
			dense[i] = append(dense[i], float32(max(0, random.IntN(6)-2)))
		}
	}
	return dense
}

// largestProducts is Multiply by its definition, for one row and the given columns.
func largestProducts(row []float32, columns [][]float32, n int) Vector {
	sums := make([]float32, len(columns))
	for j, column := range columns {
		for k, v := range column {
			sums[j] += row[k] * v
		}
	}
	all := rowsOf(sums)[0]
	slices.SortStableFunc(all, func(a, b Entry) int { return cmp.Compare(b.Value, a.Value) })
	return all[:min(n, len(all))]
}

func checkClose(t *testing.T, got, want []Vector) {
	t.Helper()
	same := func(a, b Entry) bool { return a.At == b.At && math.Abs(float64(a.Value-b.Value)) < 1e-6 }
	if !slices.EqualFunc(got, want, func(a, b Vector) bool { return slices.EqualFunc(a, b, same) }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMultiplyAndNeighboursMatchTheirDefinitions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for keep := 1; keep < 35; keep += 3 {
		a, b := randomDense(random, 20, 7), randomDense(random, 30, 7)
		var product, near []Vector
		for i, row := range a {
			product = append(product, largestProducts(row, b, keep))
			others := slices.Clone(a)
			others[i] = nil
			near = append(near, largestProducts(row, others, keep))
		}
		checkClose(t, Multiply(rowsOf(a...), Transpose(rowsOf(b...), 7), keep), product)
		checkClose(t, Neighbours(rowsOf(a...), keep), near)
	}
}

func TestTFIDFWeighsByRarityAndDropsUnsharedColumns(t *testing.T) {
	common, rare := math.Log(1+3)*math.Log(4.0/3), math.Log(1+1)*math.Log(4.0/2)
	length := math.Hypot(common, rare)
	both := []float32{float32(common / length), float32(rare / length)}
	got := TFIDF(rowsOf([]float32{3, 1, 0}, []float32{3, 1, 9}, []float32{5, 0, 0}))
	checkClose(t, got, rowsOf(both, both, []float32{1}))
}

func TestJoinGivesEachPartItsShare(t *testing.T) {
	left := rowsOf([]float32{3, 4}, []float32{0, 0})
	got := Join(Part{Rows: left, Share: 0.64}, Part{Rows: left}, Part{Rows: rowsOf([]float32{7}, []float32{2}), Share: 0.36})
	checkClose(t, got, rowsOf([]float32{0.48, 0.64, 0, 0, 0.6}, []float32{0, 0, 0, 0, 1}))
	checkClose(t, left, rowsOf([]float32{3, 4}, nil))
}

func TestScaleLeavesZeroAlone(t *testing.T) {
	checkClose(t, []Vector{Vector{{At: 1}}.Scale(1)}, []Vector{{{At: 1}}})
}
