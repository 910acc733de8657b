package analysis

import (
	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/analysis/internal/figure"
)

// What figures take and give.
type (
	Figure          = chart.Figure        // a picture for print, which its method SVG draws
	Drawing         = figure.Drawing      // says how an answer is drawn
	Rate            = ask.Rate            // a row of Countries or Venues
	RatedPaper      = ask.RatedPaper      // a row of CountryPapers or VenuePapers
	Ranked          = ask.Ranked          // a row of Top or Baselines
	UsedWith        = ask.UsedWith        // a row of With
	TaskShare       = ask.TaskShare       // a row of TaskShares
	SpreadRate      = ask.SpreadRate      // a row of SpreadOverDatasets
	Route           = ask.Route           // a row of SpreadBetweenCountries
	FirstUses       = ask.FirstUses       // a row of SpreadOf
	SceneInfluence  = ask.SceneInfluence  // a row of the question of that name
	MethodInfluence = ask.MethodInfluence // a row of the question of that name
	Winner          = ask.Winner          // a row of Winners
)

// Each of these makes a Figure of a question's answer and a Drawing, with the answer's caveats in the picture.
var (
	DrawRates           = figure.Rates
	DrawTop             = figure.Top
	DrawWith            = figure.With
	DrawTaskShares      = figure.TaskShares
	DrawSpreadRates     = figure.SpreadRates
	DrawRoutes          = figure.Routes
	DrawFirstUses       = figure.FirstUses
	DrawSceneInfluence  = figure.SceneInfluence
	DrawMethodInfluence = figure.MethodInfluence
	DrawWinners         = figure.Winners
)
