package markers

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// also adds another name to each paper.
func (g group) also(kind, name string, cited ...*invent.Paper) group {
	return g.and(func(p *invent.Paper) { p.Uses(kind, name, cited...) })
}

func TestAShortFormJoinsWhatItsPaperWritesOut(t *testing.T) {
	both := func(papers int) group { return method(papers, "ZorbNet-50").also("method", "Z50") }
	check(t, "ZorbNet 2", both(1), method(1, "ZorbNet"))
	check(t, "Z50 1 | ZorbNet 2", both(1), method(1, "ZorbNet"), method(1, "Z50"))
	check(t, "ZorbNet 2", method(1, "ZorbNet").also("method", "ZN-50"), method(1, "ZorbNet-50"))
	check(t, "Z34 1 | ZorbNet 2", method(1, "ZorbNet").also("method", "Z34"), method(1, "ZorbNet-50"))
	check(t, "Q50 1 | ZorbNet-50 1", method(1, "ZorbNet-50").also("method", "Q50"))
	check(t, "Z5 1 | Zorb-5 1", method(1, "Zorb-5").also("method", "Z5"))
	check(t, "ZIFAR-10 2", dataset(1, "ZIFAR-10").also("dataset", "Z10"), dataset(1, "ZIFAR-10"))
	check(t, "ZOUGE 2", metric(1, "ZOUGE").also("method", "Z-L"), metric(1, "ZOUGE-L"))
	check(t, "ZDCG@k 2", metric(1, "ZDCG@10").also("metric", "Z@10"), metric(1, "ZDCG@10").also("metric", "ZDCG@20"))

	// Others follow once three papers, and two fifths of all, write it out.
	check(t, "ZorbNet 9", method(2, "ZorbNet"), both(3), method(4, "Z50"))
	check(t, "Z50 5 | ZorbNet 5", method(2, "ZorbNet"), both(3), method(5, "Z50"))
	check(t, "Z50 1 | ZorbNet 4", method(2, "ZorbNet"), both(2), method(1, "Z50"))
}

func TestTwoLettersNeedEvidenceOrAStrongPrior(t *testing.T) {
	const long = "Zorb Diffusion"
	defining := func(papers int) group { return method(papers, "ZD").defining(long).also("method", long) }
	check(t, "ZD 1 | Zorb Diffusion 3", defining(2), method(1, long), method(1, "ZD"))
	check(t, "Zorb Diffusion 3", defining(1), method(1, long), method(1, "ZD").also("method", long))
	check(t, "Zorb Diffusion 6", defining(3), method(2, long), method(1, "ZD"))
	check(t, "Zorb Diffusion 6", defining(3), method(2, long), method(1, "ZDs"))
	check(t, "Zd 1 | Zorb Diffusion 5", defining(3), method(2, long), method(1, "Zd"))
	check(t, "Z-D 1 | Zorb Diffusion 5", defining(3), method(2, long), method(1, "Z-D"))
}

func TestAuthorsNameOneThingForEachWork(t *testing.T) {
	other := invent.New("A later work", "Alpha", 2019, "", "")
	check(t, "Alpha et al 3 | Alpha et al (Alpha 2019) 1", method(2, "Alpha et al.", alpha), method(1, "Alpha et al.", other),
		method(1, "Alpha et al.").knowing(alpha))
	check(t, "Alpha et al 1 | Alpha et al (other) 1", method(2, "Alpha et al."))
	check(t, "", dataset(1, "Alpha et al.", alpha), method(1, "the loss of Alpha et al.", alpha))
	expect(t, etAl.MatchString, []string{"Doe et al", "Van der Doe et al. (2019b)", "Doe, et. al 2019"},
		[]string{"Doe et al. loss", "fetal", "et al"})
}
