package board

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// paper makes a paper with one table. A score is "method value", then any setting after a bar. A star marks the paper's own method.
func paper(title string, year int, scores ...string) Paper {
	p := Paper{ID: title, Title: title, Year: year}
	for i, text := range scores {
		text, setting, _ := strings.Cut(text, " | ")
		at := strings.LastIndexByte(text, ' ')
		method, own := strings.CutPrefix(text[:at], "*")
		value, err := strconv.ParseFloat(text[at+1:], 64)
		if err != nil {
			panic(err) // a slip in a test
		}
		p.Scores = append(p.Scores, Score{
			Method: method, Dataset: "Reef", Setting: setting, Value: value, Printed: text[at+1:], Own: own, Table: "1", Result: i,
		})
	}
	return p
}

func metricCalled(name string) Metric { return Metrics([]Spelling{{Printed: name}})[0] }

func ranked(metric string, papers ...Paper) Board { return Rank(metricCalled(metric), papers) }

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
	b := ranked("F1", paper("A", 2020, "Zorb 80.0", "Quux 81.5", "Flim 80.0", "Blat 70.2"))
	expectRows(t, b.Rows, "1 Quux 81.5 A, 2 Zorb 80.0 A, 2 Flim 80.0 A, 4 Blat 70.2 A")
}

func TestACopiedNumberIsOneRowOfTheMethodsOwnPaper(t *testing.T) {
	b := ranked("F1",
		paper("Early", 2018, "Zorb (Alpha et al., 2019) 81.25"), paper("Own", 2019, "*Zorb-large 81.25"),
		paper("Rounds", 2020, "ZORB [3] 81.3"), paper("Share", 2021, "Zorb 0.8125"), paper("Chance", 2021, "Quux 81.25"))
	expectRows(t, b.Rows, "1 Zorb-large 81.25 Own x4, 1 Quux 81.25 Chance")
}

func TestWithoutItsOwnPaperANumberGoesToTheEarliest(t *testing.T) {
	b := ranked("F1", paper("Undated", 0, "Zorb 81.2"), paper("Early", 2018, "Zorb 81.2"), paper("Late", 2020, "Zorb 81.2"))
	expectRows(t, b.Rows, "1 Zorb 81.2 Early x3")
}

func TestWhatIsNoCopy(t *testing.T) {
	expectRows(t, ranked("F1", paper("A", 2019, "*Ours 81.2"), paper("B", 2020, "*Ours 81.2")).Rows, "1 Ours 81.2 A, 1 Ours 81.2 B")
	expectRows(t, ranked("F1", paper("A", 2019, "Zorb 81.2", "Zorb+X 81.2")).Rows, "1 Zorb 81.2 A, 1 Zorb+X 81.2 A")
	expectRows(t, ranked("F1", paper("A", 2019, "Zorb 8.4"), paper("B", 2020, "Zorb 8")).Rows, "1 Zorb 8.4 A, 2 Zorb 8 B")
}

func TestPapersThatDisagree(t *testing.T) {
	b := ranked("F1",
		paper("Own", 2018, "*Zorb 84.0 | 5-shot"), paper("Low", 2019, "Zorb 79.5"), paper("Other", 2020, "Zorb 60.1 | 0-shot"),
		paper("Twice", 2020, "Quux 70.0", "Quux 71.0"))
	want := map[string]string{"84.0": "79.5", "79.5": "84.0 60.1", "60.1": "79.5", "70.0": "", "71.0": ""}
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

func TestSharesAndPercentagesHaveOneScale(t *testing.T) {
	b := ranked("accuracy", paper("A", 2019, "Zorb 90.5", "Poor 0.36"), paper("B", 2020, "Quux 0.912", "Flim 0.85"))
	expectRows(t, b.Rows, "1 Quux 0.912 B, 2 Zorb 90.5 A, 3 Flim 0.85 B, 4 Poor 0.36 A")
	b = ranked("error", paper("A", 2019, "Zorb 1.20"), paper("B", 2020, "Quux 0.23"))
	if expectRows(t, b.Rows, "1 Quux 0.23 B, 2 Zorb 1.20 A"); b.Rescaled {
		t.Error("a small error was taken for a share")
	}
}

func TestDirection(t *testing.T) {
	lower := true
	arrowed := paper("A", 2020, "Zorb 3.1", "Quux 4.0")
	arrowed.Scores[0].Lower = &lower
	ownLow, ownHigh := paper("A", 2020, "*Zorb 3.1", "Quux 4.0"), paper("A", 2020, "*Zorb 4.0", "Quux 3.1")
	misread := paper("A", 2020, "*Zorb 4.0", "Quux 3.1")
	misread.Scores[0].Lower = &lower
	for _, c := range []struct {
		metric string
		paper  Paper
		want   Direction
	}{
		{"flux", arrowed, Direction{Lower: true, Basis: ByArrows}},
		{"top-5 error", ownHigh, Direction{Lower: true, Basis: ByName}},
		{"Hits@10", ownLow, Direction{Basis: ByName}},
		{"accuracy", misread, Direction{Basis: ByName}},
		{"flux", ownLow, Direction{Lower: true, Basis: ByOwnResults}},
		{"flux", ownHigh, Direction{Basis: ByOwnResults}},
		{"flux", paper("A", 2020, "Zorb 3.1"), Direction{Basis: Assumed}},
	} {
		if got := ranked(c.metric, c.paper).Direction; got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.metric, got, c.want)
		}
	}
}

func closeField() []Paper {
	return []Paper{
		paper("A", 2017, "*Aq 70.1"), paper("B", 2018, "*Bq 72.3"), paper("C", 2018, "*Cq 71.0"), paper("D", 2019, "*Dq 72.3", "Eq 73.0"),
	}
}

func TestAnOutlierIsNotCrowned(t *testing.T) {
	const field = "1 Eq 73.0 D, 2 Bq 72.3 B, 2 Dq 72.3 D, 4 Cq 71.0 C, 5 Aq 70.1 A"
	b := ranked("F1", append(closeField(), paper("X", 2020, "Zorb 98.4", "Size 340", "Human 91.2"))...)
	expectRows(t, b.Rows, field+", 0 Size 340 X, 0 Zorb 98.4 X, 0 Human 91.2 X")
	b = ranked("F1", append(closeField(), paper("X", 2020, "*Zorb 98.4"), paper("Y", 2021, "Zorb 98.4"))...)
	expectRows(t, b.Rows[:1], "1 Zorb 98.4 X x2")
}

func TestABareHundredIsDoubtedUnlessItIsThePapersOwn(t *testing.T) {
	near := paper("A", 2020, "*Aq 97.0")
	expectRows(t, ranked("accuracy", near, paper("X", 2021, "Zorb 100")).Rows, "1 Aq 97.0 A, 0 Zorb 100 X")
	expectRows(t, ranked("accuracy", near, paper("X", 2021, "*Zorb 100")).Rows, "1 Zorb 100 X, 2 Aq 97.0 A")
}

func TestALeadThatBaselinesLeadUpToIsTrusted(t *testing.T) {
	b := ranked("F1", append(closeField(), paper("X", 2020, "*Zorb 86.0", "Quux 82.0", "Flim 77.5"))...)
	expectRows(t, b.Rows[:1], "1 Zorb 86.0 X")
}

func TestATableInWhichKnownMethodsDoFarBetterIsOfAnotherTask(t *testing.T) {
	b := ranked("MRR", paper("A", 2018, "Zorb 0.30", "Quux 0.33"), paper("B", 2019, "Zorb 0.30", "Quux 0.33", "*Bq 0.60"),
		paper("X", 2020, "Zorb 0.50", "Quux 0.55", "*Xq 0.58"))
	expectRows(t, b.Rows, "1 Bq 0.60 B, 2 Quux 0.33 A x2, 3 Zorb 0.30 A x2, 0 Xq 0.58 X, 0 Quux 0.55 X, 0 Zorb 0.50 X")
	if len(b.Rows[1].Dissent) > 0 {
		t.Error("an outlier counts as a disagreement")
	}
}

func TestALeadNeedsASoundTable(t *testing.T) {
	expectRows(t, ranked("F1", append(closeField(), paper("X", 2020, "Momentum 0.74"))...).Rows[:1], "1 Eq 73.0 D")
	expectRows(t, ranked("F1", append(closeField(), paper("X", 2020, "Size 340", "Zorb 74.0"))...).Rows[:1], "1 Eq 73.0 D")
	expectRows(t, ranked("F1", append(closeField(), paper("X", 2020, "*Zorb 74.0"))...).Rows[:1], "1 Zorb 74.0 X")
	unknown := paper("X", 2020, "Reefs 75.0", "Coves 74.0")
	expectRows(t, ranked("F1", append(closeField(), unknown)...).Rows[:1], "1 Reefs 75.0 X")
	many := append(closeField(), unknown)
	for i := range fewPapers {
		many = append(many, paper(fmt.Sprint(i), 2021, fmt.Sprintf("*Net%d 65.%[1]d", i)))
	}
	expectRows(t, ranked("F1", many...).Rows[:1], "1 Eq 73.0 D")
}

func TestAScoreThatTheUserHasCheckedIsNoOutlier(t *testing.T) {
	checked := paper("X", 2020, "Zorb 98.4")
	checked.Scores[0].Corrected = true
	expectRows(t, ranked("F1", append(closeField(), checked)...).Rows[:1], "1 Zorb 98.4 X")
}

func TestOwnResultsAndRecords(t *testing.T) {
	b := ranked("F1", append(closeField(), paper("Undated", 0, "Zorb 73.5", "Quux 60.0"))...)
	expectRows(t, b.Records(), "6 Aq 70.1 A, 3 Bq 72.3 B, 2 Eq 73.0 D")
	b.KeepOwn()
	expectRows(t, b.Rows, "1 Bq 72.3 B, 1 Dq 72.3 D, 3 Cq 71.0 C, 4 Aq 70.1 A")
	expectRows(t, b.Records(), "4 Aq 70.1 A, 1 Bq 72.3 B")
}
