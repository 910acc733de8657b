package chart

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
)

// fromZero lets an axis run from 0 to a round number, with a label at each round step.
func fromZero(axis *plot.Axis, highest float64, whole bool) {
	const mostSteps = 6
	if highest <= 0 {
		highest = 1
	}
	power := math.Floor(math.Log10(highest / mostSteps))
	step := math.Pow(10, power+1)
	for _, finer := range []float64{5, 2, 1} {
		if finer *= math.Pow(10, power); highest <= mostSteps*finer {
			step = finer
		}
	}
	if whole {
		step = max(1, step)
	}
	var ticks plot.ConstantTicks
	decimals := max(0, -int(math.Floor(math.Log10(step))))
	for i := 0.0; i <= math.Ceil(highest/step); i++ {
		ticks = append(ticks, plot.Tick{Value: i * step, Label: strconv.FormatFloat(i*step, 'f', decimals, 64)})
	}
	axis.Min, axis.Max, axis.Tick.Marker = 0, ticks[len(ticks)-1].Value, ticks
}

// paleGrid has the lines of one direction.
func paleGrid(vertical bool) *plotter.Grid {
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, paleGrey
	if vertical {
		grid.Vertical.Color, grid.Horizontal.Color = paleGrey, nil
	}
	return grid
}
