package main

import (
	"math"
	"time"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
)

// drawPlot draws each algorithm's time against the size of the dictionary.
func drawPlot(path string, sizes []sizeResult) error {
	p := plot.New()
	p.Title.Text = "Mean time for one query, by the number of Polish words indexed"
	p.Title.Padding = vg.Points(6)
	// On a log scale the library leaves a gap as long as the axis's label.
	p.X.Label.Text = "words"
	p.X.Scale = plot.LogScale{}
	p.Y.Scale = plot.LogScale{}
	p.X.Tick.Marker = decades(func(x float64) string { return showCount(int(x)) })
	p.Y.Tick.Marker = decades(func(y float64) string { return showTime(time.Duration(y)) })
	p.Legend.XOffs = vg.Points(-12)
	p.Legend.YOffs = vg.Points(8)
	p.Legend.Padding = vg.Points(3)
	p.Add(plotter.NewGrid())
	for i, first := range sizes[0].timings {
		var points plotter.XYs
		for _, s := range sizes {
			if t := s.timings[i]; t.Pairs > 0 {
				points = append(points, plotter.XY{X: float64(s.words), Y: float64(t.PerQuery)})
			}
		}
		line, marks, err := plotter.NewLinePoints(points)
		if err != nil {
			return err
		}
		line.Color = plotutil.DarkColors[i]
		line.Width = vg.Points(1.5)
		marks.Color = line.Color
		marks.Shape = plotutil.Shape(i)
		marks.Radius = vg.Points(3)
		p.Add(line, marks)
		p.Legend.Add(string(first.Algorithm), line, marks)
	}
	// Leave a margin around the points.
	p.X.Min /= 1.5
	p.X.Max *= 1.5
	p.Y.Min /= 3
	p.Y.Max *= 3
	return p.Save(17*vg.Centimeter, 11*vg.Centimeter, path)
}

// decades puts a tick at each power of ten.
func decades(label func(float64) string) plot.TickerFunc {
	return func(low, high float64) (ticks []plot.Tick) {
		for value := math.Pow(10, math.Ceil(math.Log10(low))); value <= high; value *= 10 {
			ticks = append(ticks, plot.Tick{Value: value, Label: label(value)})
		}
		return ticks
	}
}
