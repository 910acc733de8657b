package analysis

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

type packedColumn struct {
	Name    string
	Columns []packedColumn
}

func objects(columns []packedColumn, rows []any) (all []map[string]any) {
	for _, row := range rows {
		object := map[string]any{}
		for i, c := range columns {
			if object[c.Name] = row.([]any)[i]; c.Columns != nil {
				object[c.Name] = objects(c.Columns, object[c.Name].([]any))
			}
		}
		all = append(all, object)
	}
	return all
}

// detailsAt unpacks the details of one place as the script does.
func detailsAt[T any](t *testing.T, parts []report.Part, place int) (details T) {
	t.Helper()
	text, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(parts[place%len(parts)].Text)))
	check(t, err)
	var packed struct {
		Columns []packedColumn
		Rows    []any
	}
	check(t, json.NewDecoder(text).Decode(&packed))
	object, err := json.Marshal(objects(packed.Columns, packed.Rows)[place/len(parts)])
	check(t, err)
	check(t, json.Unmarshal(object, &details))
	return details
}

func sameAnswer(t *testing.T, what string, asked, shown any) {
	t.Helper()
	if diff := cmp.Diff(asked, shown, cmpopts.EquateEmpty(), cmpopts.EquateApprox(0, 2e-6)); diff != "" {
		t.Errorf("%s (-asked +shown): %s", what, diff)
	}
}

// scoredCorpus has more papers than one part holds, with scores by two metrics on two splits.
func scoredCorpus() []*invent.Paper {
	random := rand.New(rand.NewPCG(1, 2))
	papers := invent.Corpus(random, 40)
	for i, p := range papers {
		p.Uses("dataset", "ZorbSet").Uses("method", "OldNet").Score("OldNet", "ZorbSet", "accuracy", "50.5")
		p.Score(invent.Word(i)+"Net (ours)", "ZorbSet", []string{"accuracy", "F1"}[i%3/2], fmt.Sprintf("%.1f", 51+20*random.Float64()))
		p.Results[len(p.Results)-1].Setting = []extract.Optional{"test", "dev"}[i%5/3]
	}
	return papers
}

func TestTheReportAnswersAsTheQuestionsDo(t *testing.T) {
	q := built(t, Options{Seed: 1}, scoredCorpus()...)
	r, err := report.Make(t.Context(), q, Reporting{})
	check(t, err)
	var similar, votes int
	for place, p := range r.Page.Papers {
		details := detailsAt[report.PaperDetails](t, r.Parts[:r.Page.PaperParts], place)
		holdPaper(t, q, r.Page, p, details)
		similar += len(details.Similar)
	}
	for place, m := range r.Page.Markers {
		details := detailsAt[report.MarkerDetails](t, r.Parts[r.Page.PaperParts:], place)
		holdMarker(t, q, m, details)
		holdCoUse(t, q, r.Page, m)
		if votes += len(details.Votes); m.Name == "ZorbSet" {
			holdBoards(t, q, r.Page, details.Boards)
		}
	}
	if r.Page.PaperParts < 2 || similar == 0 || votes == 0 {
		t.Errorf("too little was compared: %d parts, %d similar papers, %d votes", r.Page.PaperParts, similar, votes)
	}
}

func holdPaper(t *testing.T, q Questions, page report.Page, p report.Paper, details report.PaperDetails) {
	card, err := q.Paper(t.Context(), p.ID)
	check(t, err)
	type use struct{ Name, Role, Evidence string }
	var uses []use
	for _, u := range details.Uses {
		uses = append(uses, use{Name: u.Name, Role: u.Role, Evidence: u.Sentence})
	}
	asked, byName := rowsOf[use](t, card.Markers), func(a, b use) int { return strings.Compare(a.Name, b.Name) }
	sameAnswer(t, p.Title, slices.SortedFunc(slices.Values(asked), byName), slices.SortedFunc(slices.Values(uses), byName))

	type score struct{ Metric, Method, Printed, Rival string }
	var scores []score
	for _, s := range details.Scores {
		scores = append(scores, score{Metric: s.Metric, Method: s.Method, Printed: s.Printed, Rival: s.Rival})
	}
	sameAnswer(t, "the scores of "+p.Title, rowsOf[score](t, card.Scores), scores)

	type alike struct {
		ID         string
		Similarity float64
		Shared     []string
	}
	var similar []alike
	for _, s := range details.Similar {
		a := alike{ID: page.Papers[s.Paper].ID, Similarity: s.Similarity}
		for _, m := range s.Shared {
			a.Shared = append(a.Shared, page.Markers[m].Name)
		}
		similar = append(similar, a)
	}
	sameAnswer(t, "the papers like "+p.Title, rowsOf[alike](t, card.Similar), similar)
}

func holdMarker(t *testing.T, q Questions, m report.Marker, details report.MarkerDetails) {
	sameAnswer(t, "the papers of "+m.Name, m.Papers, len(details.Users))
	if !m.Traced || m.Candidates[0].Votes == 0 {
		return
	}
	q.Kind = m.Kind
	traced, err := q.Trace(t.Context(), m.Name)
	check(t, err)
	type quote struct{ Sentence string }
	asked := rowsOf[struct{ Evidence []quote }](t, traced)[0].Evidence
	var shown []quote
	for _, v := range details.Votes[:min(len(details.Votes), len(asked))] {
		shown = append(shown, quote{Sentence: v.Sentence})
	}
	sameAnswer(t, "the votes on "+m.Name, asked, shown)
	cited, err := q.Cite(t.Context(), m.Name)
	check(t, err)
	sameAnswer(t, "the entry of "+m.Name, rowsOf[struct{ BibTeX string }](t, cited)[0].BibTeX, details.BibTeX)
}

func holdCoUse(t *testing.T, q Questions, page report.Page, m report.Marker) {
	if len(m.Rings) == 0 {
		return
	}
	with, err := q.With(t.Context(), m.Kind+":"+m.Name, false)
	check(t, err)
	for i, shown := range m.With {
		sameAnswer(t, "what is used with "+m.Name, with.Rows[i].Papers, shown.Papers)
	}
	spread, err := q.SpreadOf(t.Context(), m.Name)
	check(t, err)
	sameAnswer(t, "the years of "+m.Name, len(spread.Rows), len(m.Rings))
	for i, ring := range m.Rings {
		sameAnswer(t, "the spread of "+m.Name, []int{spread.Rows[i].Year, spread.Rows[i].New}, []int{ring.Year, ring.Count})
		for _, dataset := range ring.Datasets {
			sameAnswer(t, page.Markers[dataset].Name, true, slices.Contains(spread.Rows[i].Datasets, page.Markers[dataset].Name))
		}
	}
}

func holdBoards(t *testing.T, q Questions, page report.Page, boards []report.Board) {
	if len(boards) < 3 {
		t.Fatalf("got %d boards", len(boards))
	}
	type row struct {
		Rank, Reports            int
		Method, Printed, PaperID string
	}
	for i, b := range boards {
		var all, own, records []row
		for _, r := range b.Rows {
			shown := row{Rank: r.Rank, Reports: r.Reports, Method: r.Method, Printed: r.Printed, PaperID: page.Papers[r.Paper].ID}
			if all = append(all, shown); r.Record {
				records = slices.Insert(records, 0, shown)
			}
			if shown.Rank = r.OwnRank; r.Own {
				own = append(own, shown)
			}
		}
		for j, how := range []Ranking{{}, {Own: true}, {ByYear: true}} {
			shown := [][]row{all, own, records}[j]
			if i > 0 {
				how.Benchmark = b.Key
			}
			asked, err := q.Leaderboard(t.Context(), "ZorbSet", how)
			check(t, err)
			sameAnswer(t, fmt.Sprintf("%+v", how), rowsOf[row](t, asked), shown)
		}
	}
}

func TestTheReportOpensAPDFAtTheVoteUnlessItIsForSharing(t *testing.T) {
	folder := t.TempDir()
	origin := invent.New("The origin", "Alpha", 2018, "", "")
	voter := invent.New("A voter", "Beta", 2020, "", "").Uses("method", "ZorbNet", origin)
	voter.Mentions[0].Page, voter.Warnings = 7, []string{"no abstract"}
	voter.Rename(filepath.Join(folder, "my #1 paper.pdf"))
	check(t, os.WriteFile(voter.File, nil, 0o644))
	q := built(t, Options{Seed: 1}, origin, voter)

	r, err := report.Make(t.Context(), q, Reporting{})
	check(t, err)
	votes := detailsAt[report.MarkerDetails](t, r.Parts[r.Page.PaperParts:], 0).Votes
	sameAnswer(t, "the votes", []ask.Vote{{Paper: 0, Sentence: "We use ZorbNet.", Page: 7}}, votes)
	if pdf := r.Page.Papers[0].PDF; !strings.HasPrefix(pdf, "file:///") || !strings.HasSuffix(pdf, "/my%20%231%20paper.pdf") {
		t.Errorf("the PDF is at %q", pdf)
	}
	sameAnswer(t, "the PDF of a paper that is none", "", r.Page.Papers[1].PDF)

	r, err = report.Make(t.Context(), q, Reporting{NoFiles: true})
	check(t, err)
	all := fmt.Sprint(r.Page)
	if strings.Contains(all, "paper.pdf") || strings.Contains(all, "/invented") || !strings.Contains(all, "no abstract") {
		t.Error("a report for sharing names a file, or lacks a warning")
	}
}
