package board

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/text/names"
)

// paper makes a paper with one comparison. A score is "method value". A star marks the paper's own method, and two its headline.
// A value under 1 with three decimals is a fraction among percentages.
func paper(title string, year int, scores ...string) Paper {
	p := Paper{ID: title, Title: title, Year: year}
	for i, text := range scores {
		at := strings.LastIndexByte(text, ' ')
		s := Score{Method: strings.TrimLeft(text[:at], "*"), Printed: text[at+1:], Table: "1", TableKind: extract.Comparison, Result: i}
		s.Own, s.Headline, s.Yardstick = strings.HasPrefix(text, "*"), strings.HasPrefix(text, "**"), s.Method == "Human"
		if s.Method != "Ours" {
			s.MethodID = names.Fold(s.Method)
		}
		_, decimals, _ := strings.Cut(s.Printed, ".")
		s.Value, _ = strconv.ParseFloat(s.Printed, 64)
		s.Scaled, s.Decimals = s.Value, len(decimals)
		if s.Value < 1 && s.Decimals >= 3 {
			s.Scaled, _ = strconv.ParseFloat(s.Printed+"e2", 64)
			s.Decimals -= 2
		}
		p.Scores = append(p.Scores, s)
	}
	return p
}

func ranked(papers ...Paper) Board { return Rank(false, papers) }

// shown gives each row's rank, method, value and paper, and the number of its papers if there are several.
func shown(rows []*Row) string {
	var all []string
	for _, r := range rows {
		text := fmt.Sprint(r.Rank, " ", r.Method, " ", r.Printed, " ", r.Paper.Title)
		if len(r.Papers) > 1 {
			text += fmt.Sprint(" x", len(r.Papers))
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

func expectRows(t *testing.T, rows []*Row, want string) {
	t.Helper()
	if got := shown(rows); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEqualScoresShareARank(t *testing.T) {
	b := ranked(paper("A", 2020, "Zorb 80.0", "Quux 81.5", "Flim 80.0", "Blat 70.2"))
	expectRows(t, b.Rows, "1 Quux 81.5 A, 2 Zorb 80.0 A, 2 Flim 80.0 A, 4 Blat 70.2 A")
}

func TestACopiedNumberIsOneRowOfTheMethodsOwnPaper(t *testing.T) {
	b := ranked(paper("Early", 2019, "Zorb 81.25"), paper("Own", 2019, "*Zorb-large 81.25"),
		paper("Rounds", 2020, "ZORB 81.3"), paper("Share", 2021, "Zorb 0.8125"), paper("Chance", 2021, "Quux 81.25"))
	expectRows(t, b.Rows, "1 Zorb-large 81.25 Own x4, 1 Quux 81.25 Chance")
}

func TestWithoutItsOwnPaperANumberGoesToTheEarliest(t *testing.T) {
	b := ranked(paper("Undated", 0, "Zorb 81.2"), paper("Early", 2018, "Zorb 81.2"), paper("Late", 2020, "Zorb 81.2"))
	expectRows(t, b.Rows, "1 Zorb 81.2 Early x3")
}

func TestALaterPaperCannotOwnANumberUnderAnotherName(t *testing.T) {
	b := ranked(paper("A", 2018, "Zorb 81.25"), paper("B", 2019, "Zorb 81.25"), paper("C", 2020, "**Zorb + Gate 81.25"))
	expectRows(t, b.Rows, "1 Zorb 81.25 A x3")
}

func TestWhatIsNoCopy(t *testing.T) {
	expectRows(t, ranked(paper("A", 2019, "*Ours 81.2"), paper("B", 2020, "*Ours 81.2")).Rows, "1 Ours 81.2 A, 1 Ours 81.2 B")
	expectRows(t, ranked(paper("A", 2019, "Zorb 81.2", "Zorb+X 81.2")).Rows, "1 Zorb 81.2 A, 1 Zorb+X 81.2 A")
	expectRows(t, ranked(paper("A", 2019, "Zorb 8.4"), paper("B", 2020, "Zorb 8")).Rows, "1 Zorb 8.4 A, 0 Zorb 8 B")
}

func TestPapersThatDisagree(t *testing.T) {
	b := ranked(paper("Own", 2018, "*Zorb 84.0"), paper("Low", 2019, "Zorb 79.5"), paper("Twice", 2020, "Quux 70.0", "Quux 71.0"))
	want := map[string]string{"84.0": "79.5", "79.5": "84.0", "70.0": "", "71.0": ""}
	for _, r := range b.Rows {
		var others []string
		for _, d := range r.Dissent {
			others = append(others, d.Printed)
		}
		if got := strings.Join(others, " "); got != want[r.Printed] {
			t.Errorf("%s: others give %q, want %q", r.Printed, got, want[r.Printed])
		}
	}
}

func TestAMethodHasOneRank(t *testing.T) {
	others := []Paper{paper("A", 2020, "Zorb 83.0"), paper("B", 2020, "Zorb 80.0"), paper("C", 2020, "Zorb 81.0")}
	expectRows(t, ranked(slices.Clone(others)...).Rows, "0 Zorb 83.0 A, 1 Zorb 81.0 C, 0 Zorb 80.0 B")
	others = append(others, paper("D", 2021, "Zorb 80.0"))
	expectRows(t, ranked(slices.Clone(others)...).Rows, "0 Zorb 83.0 A, 0 Zorb 81.0 C, 1 Zorb 80.0 B x2")
	b := ranked(append(others, paper("Own", 2019, "**Zorb 79.0", "*Zorb-tuned 84.0"))...)
	expectRows(t, b.Rows, "0 Zorb-tuned 84.0 Own, 0 Zorb 83.0 A, 0 Zorb 81.0 C, 0 Zorb 80.0 B x2, 1 Zorb 79.0 Own")
	if b.Rows[0].Unranked != Variant || b.Rows[1].Unranked != OtherNumber {
		t.Errorf("the reasons are %q and %q", b.Rows[0].Unranked, b.Rows[1].Unranked)
	}
}

func TestOnlySureComparisonsAreRanked(t *testing.T) {
	p := paper("A", 2020, "Guess 84.0", "*Part 83.0", "*Gate 82.0", "*Zorb 81.0", "Size 340")
	p.Scores[0].Doubtful, p.Scores[1].TableKind, p.Scores[2].TableKind = true, extract.Breakdown, extract.Ablation
	p.Scores[4].Implausible = true
	expectRows(t, ranked(p).Rows, "0 Part 83.0 A, 0 Gate 82.0 A, 1 Zorb 81.0 A, 0 Size 340 A, 0 Guess 84.0 A")
}

func closeField() []Paper {
	return []Paper{
		paper("A", 2017, "*Aq 70.1"), paper("B", 2018, "*Bq 72.3"), paper("C", 2018, "*Cq 71.0"), paper("D", 2019, "*Dq 72.3", "Eq 73.0"),
	}
}

func TestAnOutlierIsNotCrowned(t *testing.T) {
	const field = "1 Eq 73.0 D, 2 Bq 72.3 B, 2 Dq 72.3 D, 4 Cq 71.0 C, 5 Aq 70.1 A"
	b := ranked(append(closeField(), paper("X", 2020, "Zorb 98.4", "Human 91.2"))...)
	expectRows(t, b.Rows, field+", 0 Zorb 98.4 X, 0 Human 91.2 X")
	b = ranked(append(closeField(), paper("X", 2020, "*Zorb 98.4"), paper("Y", 2021, "Zorb 98.4"))...)
	expectRows(t, b.Rows[:1], "1 Zorb 98.4 X x2")
}

func TestALeadThatBaselinesLeadUpToIsTrusted(t *testing.T) {
	b := ranked(append(closeField(), paper("X", 2020, "*Zorb 86.0", "Quux 82.0", "Flim 77.5"))...)
	expectRows(t, b.Rows[:1], "1 Zorb 86.0 X")
}

func tiedField() []Paper {
	return []Paper{paper("A", 2018, "*Aq 70.1", "Old 60.0"), paper("B", 2019, "*Bq 72.3", "Old 60.0")}
}

func TestALeadNeedsATieToOtherPapers(t *testing.T) {
	expectRows(t, ranked(append(tiedField(), paper("X", 2020, "*Zorb 85.0", "Old 60.5"))...).Rows[:1], "1 Zorb 85.0 X")
	expectRows(t, ranked(append(tiedField(), paper("X", 2020, "*Zorb 74.0"))...).Rows[:1], "1 Zorb 74.0 X")
	expectRows(t, ranked(append(tiedField(), paper("X", 2020, "*Zorb 85.0", "Quux 84.0"))...).Rows[:1], "1 Bq 72.3 B")
	expectRows(t, ranked(append(tiedField(), paper("X", 2020, "Zorb 95.0", "Old 60.0"))...).Rows[:1], "1 Bq 72.3 B")
}

func TestACrowdedFieldAllowsLessOfALead(t *testing.T) {
	var papers []Paper
	for i := range field {
		papers = append(papers, paper(fmt.Sprint("P", i), 2019, fmt.Sprintf("*Net%d 70.%[1]d", i), "Old 60.0"))
	}
	b := ranked(append(papers, paper("X", 2020, "*Zorb 86.0", "Old 60.0"), paper("Y", 2020, "*Quux 74.0", "Old 60.0"))...)
	expectRows(t, b.Rows[:1], "1 Quux 74.0 Y")
}

func TestOneTableDoesNotFillTheTop(t *testing.T) {
	b := ranked(paper("A", 2020, "**Zorb-S 80.0", "**Zorb-M 81.0", "**Zorb-L 82.0", "Old 60.0"))
	expectRows(t, b.Rows, "1 Zorb-L 82.0 A, 2 Zorb-M 81.0 A, 0 Zorb-S 80.0 A, 3 Old 60.0 A")
}

func TestUnrelatedPapersDoNotCrownAnOutlier(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	papers := append(tiedField(), paper("X", 2020, "*Zorb 85.0"))
	for i := range 30 {
		papers = append(papers, paper(fmt.Sprint("U", i), 2021, fmt.Sprintf("*Net%d %.1f", i, 50+45*random.Float64())))
		for _, r := range ranked(slices.Clone(papers)...).Rows {
			if r.Method == "Zorb" && r.Unranked != Outlier {
				t.Fatalf("with %d more papers it has the rank %d", i+1, r.Rank)
			}
		}
	}
}

func TestAScoreThatTheUserHasCheckedIsNoOutlier(t *testing.T) {
	checked := paper("X", 2020, "Zorb 98.4")
	checked.Scores[0].Corrected = true
	expectRows(t, ranked(append(closeField(), checked)...).Rows[:1], "1 Zorb 98.4 X")
}

func TestOwnResultsAndRecords(t *testing.T) {
	b := ranked(append(closeField(), paper("Undated", 0, "Zorb 73.5", "Quux 60.0"))...)
	expectRows(t, b.Records(), "6 Aq 70.1 A, 3 Bq 72.3 B, 2 Eq 73.0 D")
	b.KeepOwn()
	expectRows(t, b.Rows, "1 Bq 72.3 B, 1 Dq 72.3 D, 3 Cq 71.0 C, 4 Aq 70.1 A")
	expectRows(t, b.Records(), "4 Aq 70.1 A, 1 Bq 72.3 B")
}

func TestATableWithAnOutlierSuppliesNoLeader(t *testing.T) {
	b := ranked(paper("A", 2019, "Zorb 40.0", "**Quux 42.0"), paper("B", 2020, "Zorb 40.0", "Flim 43.0", "**Wild 90.0"))
	expectRows(t, b.Rows, "1 Quux 42.0 A, 2 Zorb 40.0 A x2, 0 Wild 90.0 B, 0 Flim 43.0 B")
}

func TestAVariantThatEqualsItsBaseOnceDoesNotHideIt(t *testing.T) {
	b := ranked(paper("A", 2019, "Zorb 40.0"), paper("B", 2019, "Zorb 40.0"), paper("C", 2019, "Zorb 40.0"),
		paper("D", 2020, "Zorb 41.0"), paper("E", 2020, "**Zorb Gate 41.0"))
	expectRows(t, b.Rows, "1 Zorb Gate 41.0 E x2, 2 Zorb 40.0 A x3")
}

func TestABaselineFarAheadOfItsAgreedScoreIsAnOutlier(t *testing.T) {
	b := ranked(paper("A", 2018, "*Aq 70.1", "Old 50.0"), paper("B", 2019, "Old 50.0"), paper("C", 2019, "Old 50.0"),
		paper("X", 2020, "Old 75.0", "Aq 70.0"))
	expectRows(t, b.Rows[len(b.Rows)-1:], "0 Old 75.0 X")
}

func TestATableThatReachesDownIntoTheFieldMayLead(t *testing.T) {
	b := ranked(append(tiedField(), paper("X", 2020, "*Zorb 95.0", "Quux 94.0", "Flim 93.0", "Cq 80.0", "Dq 71.0"))...)
	expectRows(t, b.Rows[:1], "1 Zorb 95.0 X")
	b = ranked(append(tiedField(), paper("X", 2020, "*Zorb 95.0", "Quux 94.0", "Flim 93.0", "Dq 71.0"))...)
	expectRows(t, b.Rows[:1], "1 Bq 72.3 B")
}
