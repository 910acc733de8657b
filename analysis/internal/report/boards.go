package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/board"
)

// addBoards gives each dataset all its leaderboards, and each method its rows of them. It needs the papers' scores.
func (d *detailer) addBoards(ctx context.Context) error {
	oldestFirst := make([]int, len(d.all.Papers)) // as ask/scores has them
	for i := range oldestFirst {
		oldestFirst[i] = i
	}
	slices.SortFunc(oldestFirst, func(i, j int) int {
		a, b := d.all.Papers[i], d.all.Papers[j]
		return cmp.Or(min(b.Year, 1)-min(a.Year, 1), a.Year-b.Year, cmp.Compare(a.Arxiv, b.Arxiv), cmp.Compare(a.ID, b.ID))
	})
	papers := make([][]board.Paper, len(d.ofMarkers)) // for each dataset
	for _, paper := range oldestFirst {
		p := d.all.Papers[paper]
		for _, s := range d.scored[paper] {
			if dataset := d.all.MarkerPlace(s.Key); dataset != ask.Nowhere {
				papers[dataset] = append(papers[dataset], board.Paper{ID: p.ID, Title: p.Title, Year: p.Year, Scores: s.Scores})
			}
		}
	}
	err := inParallel(len(papers), func(dataset int) error {
		for _, b := range ask.Boards(d.Page.Markers[dataset].Name, papers[dataset]) {
			d.ofMarkers[dataset].Boards = append(d.ofMarkers[dataset].Boards, d.shownBoard(b))
		}
		return ctx.Err()
	})
	for dataset := range d.ofMarkers {
		for i, b := range d.ofMarkers[dataset].Boards {
			d.noteScores(dataset, i, b)
		}
	}
	return err
}

func (d *detailer) shownBoard(b ask.Board) Board {
	shown := Board{Metric: b.Metric, Part: b.Part, Papers: b.Papers, Lower: b.Lower, Notes: b.Notes}
	rows, records := slices.Clone(b.Rows), b.Records()
	for _, r := range rows {
		shown.Rows = append(shown.Rows, Row{
			Rank: r.Rank, Marker: d.all.MarkerPlace(r.MethodKey), Method: r.Method, Printed: r.Printed, Setting: r.Setting, Note: ask.RowNote(r),
			Scaled: r.Scaled(), Own: r.Own, Record: slices.Contains(records, r),
			Paper: d.all.PaperPlace(r.Paper.ID), Table: r.Table, Page: r.Page, Reports: len(r.Papers),
		})
	}
	b.KeepOwn()
	for i, r := range rows {
		if r.Own {
			shown.Rows[i].OwnRank = r.Rank
		}
	}
	return shown
}

// noteScores gives the methods of a board their rows. It is the board with that number among those of the dataset.
func (d *detailer) noteScores(dataset, number int, b Board) {
	ranked := 0
	for _, r := range b.Rows {
		ranked += min(r.Rank, 1)
	}
	for _, r := range b.Rows {
		if r.Marker != ask.Nowhere {
			m := &d.ofMarkers[r.Marker]
			m.Scores = append(m.Scores, Score{
				Dataset: dataset, Board: number, Part: b.Part, Metric: b.Metric, Rank: r.Rank, Of: ranked,
				Method: r.Method, Printed: r.Printed, Setting: r.Setting, Own: r.Own, Paper: r.Paper, Table: r.Table, Page: r.Page,
			})
		}
	}
}
