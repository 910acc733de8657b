package markers

import (
	"fmt"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

const (
	folding  = "zorb quick folding"
	filtered = "zero quantum filter"
)

func TestDefinitionsPartAnAbbreviation(t *testing.T) {
	first, second := method(4, "ZQF", alpha).defining(folding), method(2, "ZQF", beta).defining(filtered)
	check(t, "ZQF 4 | ZQF (Beta 2017) 2", first, second)
	check(t, "ZQF 6", first, method(2, "ZQF", alpha).defining(filtered))
	check(t, "ZQF 6", first, method(2, "ZQF", beta).defining("zorb quick folds network"))
	check(t, "ZQF 4 | ZQF (zero quantum filter) 1", first, method(1, "ZQF").defining(filtered))

	// A paper follows its definition, then its votes, then its bibliography, then the first sense.
	check(t, "ZQF 4 | ZQF (Beta 2017) 3", first, second, method(1, "ZQF", alpha).defining(filtered))
	check(t, "ZQF 4 | ZQF (Beta 2017) 3", first, second, method(1, "ZQF", beta).knowing(alpha))
	check(t, "ZQF 4 | ZQF (Beta 2017) 3", first, second, method(1, "ZQF").knowing(beta))
	check(t, "ZQF 5 | ZQF (Beta 2017) 2", first, second, method(1, "ZQF"))
}

func TestABibliographyCountsForARareNameOrAWellBackedWork(t *testing.T) {
	first, knowing := method(4, "ZQF", alpha).defining(folding), method(1, "ZQF").knowing(beta)
	second := func(papers int) group { return method(papers, "ZQF", beta).defining(filtered) }
	check(t, "ZQF 16 | ZQF (Beta 2017) 3", first, second(2), knowing, method(12, "ZQF"))
	check(t, "ZQF 18 | ZQF (Beta 2017) 2", first, second(2), knowing, method(13, "ZQF"))
	check(t, "ZQF 17 | ZQF (Beta 2017) 4", first, second(3), knowing, method(13, "ZQF"))
}

func TestAStrayDefinitionOfAWidelyUsedNameIsForgotten(t *testing.T) {
	usual := func(papers int) group { return method(papers, "ZQF", alpha).defining(folding) }
	stray := method(1, "ZQF").defining("some other thing")
	check(t, "ZQF 28 | ZQF (some other thing) 1", usual(28), stray)
	check(t, "ZQF 30", usual(29), stray)
	check(t, "ZQF 29 | ZQF (some other thing) 2", usual(29), stray, stray)
	check(t, "ZQF 29 | ZQF (Aaq 2020) 1", stray.claiming(), usual(29))
	check(t, "ZQF 29 | ZQF (zero quantum filter) 1", usual(29), method(1, "ZQF").defining(filtered))
}

func TestUsesWithoutEvidenceFollowOnlyASenseThatLeads(t *testing.T) {
	count := func(want int, name string, undefined int, defined ...int) {
		t.Helper()
		groups := []group{method(undefined, name)}
		for i, papers := range defined {
			groups = append(groups, method(papers, name).defining([]string{folding, filtered, "zesty query field"}[i]))
		}
		if r := link("", groups...); len(r.Markers) != want {
			t.Errorf("got %q, want %d markers", summary(r), want)
		}
	}
	count(3, "ZQF", 1, 4, 2, 2)
	count(4, "ZQF", 1, 4, 3, 2)
	count(3, "ZQFX", 1, 4, 3, 2)
	count(4, "ZQF", 1, 19, 15, 15)
	count(3, "ZQF", 1, 20, 15, 15)
	count(1, "ZQF", 24, 1)
	count(2, "ZQF", 25, 1)
}

func TestTheMostCitedWorkTakesTheUsualLongForm(t *testing.T) {
	check(t, "ZQF 5", method(3, "ZQF", alpha), method(2, "ZQF").defining(folding))
	check(t, "ZQF 3 | ZQF (zorb quick folding) 1", method(3, "ZQF", alpha), method(1, "ZQF").defining(folding))
	knowing := method(1, "ZQF", beta).defining(folding).knowing(alpha)
	check(t, "ZQF 9", method(8, "ZQF", alpha), knowing)
	check(t, "ZQF 9 | ZQF (Beta 2017) 1", method(9, "ZQF", alpha), knowing)
}

func TestVotesPartHomonyms(t *testing.T) {
	by := func(papers int, w *invent.Paper) group { return method(papers, "ZorbNet", w) }
	check(t, "ZorbNet 8 | ZorbNet (Beta 2017) 2", by(8, alpha), by(2, beta))
	check(t, "ZorbNet 11", by(9, alpha), by(2, beta))
	check(t, "ZorbNet 4", by(3, alpha), by(1, beta))
	check(t, "Zorb 6", method(4, "Zorb", alpha), method(2, "Zorb", beta))
	check(t, "ZorbNet 6", metric(4, "ZorbNet", alpha), metric(2, "ZorbNet", beta))
	check(t, "ZorbNet 6", using(4, "task", "ZorbNet", alpha), using(2, "task", "ZorbNet", beta))
	check(t, "ZorbNet 6", by(4, alpha), by(2, invent.New("A later work", "Alpha", 2019, "", "")))
	// Half of the papers must cite something.
	check(t, "ZorbNet 10 | ZorbNet (Beta 2017) 2", by(4, alpha), by(2, beta), method(6, "ZorbNet"))
	check(t, "ZorbNet 13", by(4, alpha), by(2, beta), method(7, "ZorbNet"))
	// At most a quarter of either camp may know the other's work.
	check(t, "ZorbNet 5 | ZorbNet (Beta 2017) 4", by(5, alpha), by(3, beta), by(1, beta).knowing(alpha))
	check(t, "ZorbNet 8", by(5, alpha), by(2, beta), by(1, beta).knowing(alpha))
	check(t, "ZorbNet 5", by(2, alpha), by(1, alpha).knowing(beta), by(2, beta))
	// The two camps must have seven tenths of the votes.
	var strays []group
	for i := range 3 {
		strays = append(strays, by(1, invent.New("Stray "+invent.Word(i), "Stray"+invent.Word(i), 2018, "", "")))
	}
	check(t, "ZorbNet 8 | ZorbNet (Beta 2017) 2", append(strays, by(5, alpha), by(2, beta))...)
	check(t, "ZorbNet 9", append(strays, by(4, alpha), by(2, beta))...)
}

func TestATitleOrAClaimMakesAHomonym(t *testing.T) {
	titled := invent.New("Zorb: folding in the dark", "Beta", 2017, "", "")
	check(t, "Zorb 28 | Zorb (Beta 2017) 1", method(28, "Zorb", alpha), method(1, "Zorb", titled))
	check(t, "Zorb 2", method(1, "Zorb", alpha), method(1, "Zorb", titled))
	check(t, "Zorb 30", method(29, "Zorb", alpha), method(1, "Zorb", titled))
	check(t, "Zorb 3 | Zorb (Beta 2017) 1", metric(3, "Zorb", alpha), metric(1, "Zorb", titled))
	check(t, "Zorb 4", method(3, "Zorb", invent.New("Zorb: folding in a park", "Alpha", 2015, "", "")), method(1, "Zorb", titled))
	check(t, "ZorbNet 29 | ZorbNet (Aaq 2020) 1", method(1, "ZorbNet").claiming(), method(29, "ZorbNet", alpha))
	check(t, "ZorbNet 4", method(1, "ZorbNet").claiming().knowing(alpha), method(3, "ZorbNet", alpha))
}

func TestAWordLeavesTheNameThatIsSpelledLikeIt(t *testing.T) {
	name, word := func(papers int) group { return method(papers, "ZorbE", alpha) }, func(papers int) group { return method(papers, "zorbe") }
	check(t, "ZorbE 18 | zorbe (other) 3", name(18), word(3))
	check(t, "ZorbE 22", name(19), word(3))
	check(t, "ZorbE 6", name(4), word(2))
	check(t, "ZorbE 7", name(4), method(3, "Zorbe"))
	check(t, "ZorbE 7", name(2), method(2, "ZorbE"), word(3))
	check(t, "ZorbE 4 | zorbe (other) 3", name(3), method(1, "ZorbE"), word(3))
	check(t, "ZoE 7", method(4, "ZoE", alpha), method(3, "zoe"))
	check(t, "ZorE 4 | zore (other) 3", method(4, "ZorE", alpha), method(3, "zore"))
	check(t, "ZorbE 7", dataset(4, "ZorbE", alpha), dataset(3, "zorbe"))
	check(t, "ZorbE 7 | zorbe (other) 4", name(6), word(4), word(1).knowing(alpha))
	check(t, "ZorbE 10", name(6), word(3), word(1).knowing(alpha))
	check(t, "ZorbE 15 | zorbe (other) 8", name(4), method(9, "ZorbE"), word(8), word(2).knowing(alpha))
	check(t, "ZorbE 22", name(3), method(9, "ZorbE"), word(8), word(2).knowing(alpha))
}

func TestLongFormsJoinTheirAbbreviations(t *testing.T) {
	check(t, "zorb quick folding 21", method(1, "ZQF").defining(folding), method(20, folding))
	check(t, "zorb block 11", method(1, "ZorbNet").defining("zorb blocks"), method(10, "zorb block"))
	check(t, "zorb block 11 | ZorbNet 1", method(1, "ZorbNet").defining("zorb block"), method(11, "zorb block"))
	check(t, "ZorbFoldNet 21", method(1, "ZFN").defining("ZorbFoldNet"), method(20, "ZorbFoldNet"))
	check(t, "zorb quick folding 3 | ZQF 3", method(3, "ZQF", alpha).defining(folding), method(3, folding, beta))
}

func TestInitialsJoinWhereNoPaperDefinesThem(t *testing.T) {
	check(t, "ZQF 3", method(2, "ZQF"), method(1, folding))
	check(t, "ZQF 3", method(2, "ZQF", alpha), method(1, folding, alpha))
	check(t, "zorb quick folding 1 | ZQF 2", method(2, "ZQF", alpha), method(1, folding, beta))
	check(t, "zorb quick folding 1 | Zqf 2", method(2, "Zqf"), method(1, folding))
	check(t, "ZF 2 | zorb folding 1", method(2, "ZF"), method(1, "zorb folding"))
	check(t, "zero quantum filter 1 | zorb quick folding 1 | ZQF 2", method(2, "ZQF"), method(1, folding), method(1, filtered))
	check(t, "zorb quick folding 1 | ZQF 2", method(2, "ZQF").defining(filtered), method(1, folding))
	for others, want := range map[int]int{297: 2, 298: 3} { // among 300 phrases, only four letters are joined
		crowd := group{papers: 1}.and(func(p *invent.Paper) {
			for i := range others {
				p.Uses("method", fmt.Sprintf("%cx %cx kx kx kx", 'a'+i/26, 'a'+i%26))
			}
		})
		r := link("", crowd, method(2, "ZQF"), method(1, folding), method(2, "VZQF"), method(1, "vast "+folding))
		if got := len(r.Markers) - others; got != want {
			t.Errorf("beside %d phrases: got %d markers, want %d", others, got, want)
		}
	}
}

func TestSameLong(t *testing.T) {
	expect(t, func(other string) bool { return sameLong(folding, other) && sameLong(other, folding) },
		[]string{"Zorb-Quick Folds", "network for quick zorb folding", "deep zorb quick folding", "zorb folding", "zorbquick folding"},
		[]string{filtered, "zorb", "zorb quiet folding", "zorb quick molds"})
}
