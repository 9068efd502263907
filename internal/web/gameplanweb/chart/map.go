package chart

import "github.com/postmatch/postmatch/internal/gameplan/plan"

// A map has the goal line on the right, and a yard to go at the bottom. The
// distances beyond usualYards are squeezed.
const (
	usualYards                  = 15
	fieldYard, usualYard, rarer = 2.4, 7.0, 0.25
	mapLeft                     = 20.0
	mapFoot                     = usualYards*usualYard + (plan.MostYards-usualYards)*rarer
)

// Box is a rectangle in a drawing.
type Box struct{ X, Y, Width, Height float32 }

// Centre is the middle of the box.
func (b Box) Centre() Point { return Point{b.X + b.Width/2, b.Y + b.Height/2} }

// Point is a place in a drawing.
type Point struct{ X, Y float32 }

// mapX and mapY are the edges beyond so many yards.
func mapX(toLine int) float32 { return float32(mapLeft + fieldYard*float64(plan.MostYards-toLine)) }

func mapY(toGo int) float32 {
	return float32(mapFoot - usualYard*float64(min(toGo, usualYards)) - rarer*float64(max(0, toGo-usualYards)))
}

// Box is where the patch is drawn.
func (p Patch) Box() Box {
	x, y := mapX(p.ToLine.To), mapY(p.ToGo.To)
	return Box{x, y, mapX(p.ToLine.From-1) - x, mapY(p.ToGo.From-1) - y}
}

// Face is the part of the patch that a label goes in: low down, where all its states can arise.
func (p Patch) Face() Box {
	const tallest = 11
	p.ToGo.To = min(p.ToGo.To, p.ToGo.From+tallest, (p.ToLine.From+p.ToLine.To)/2)
	p.ToLine.From = max(p.ToLine.From, (p.ToGo.From+p.ToGo.To)/2)
	return p.Box()
}

// Fits reports whether the patch has room for a label.
func (p Patch) Fits(label string) bool {
	const letter, line = 6.5, 9
	face := p.Face()
	return face.Width >= letter*float32(len(label)) && face.Height >= line
}

// Spot is where a state is drawn.
func Spot(s plan.State) Point {
	return Patch{ToGo: plan.Span{From: s.ToGo, To: s.ToGo}, ToLine: plan.Span{From: s.ToLine, To: s.ToLine}}.Box().Centre()
}

// Tick is a label on an axis.
type Tick struct {
	Point
	Yards int
}

// Frame is what every down's map shares.
type Frame struct {
	Across, Up []Tick
	// Beyond outlines the states with more yards to go than to the line.
	Beyond []Point
}

// MapFrame lays out the frame.
func MapFrame() (f Frame) {
	for _, yards := range []int{90, 70, 50, 35, 20, 10, 1} {
		f.Across = append(f.Across, Tick{Point{Spot(plan.State{ToLine: yards}).X, mapFoot + 9}, yards})
	}
	for _, yards := range []int{1, 5, 10, usualYards, 80} {
		f.Up = append(f.Up, Tick{Point{mapLeft - 4, Spot(plan.State{ToGo: yards}).Y}, yards})
	}
	for yards := 1; yards <= usualYards; yards++ {
		f.Beyond = append(f.Beyond, Point{mapX(yards - 1), mapY(yards)}, Point{mapX(yards), mapY(yards)})
	}
	f.Beyond = append(f.Beyond, Point{mapX(plan.MostYards), 0}, Point{mapX(0), 0})
	return f
}
