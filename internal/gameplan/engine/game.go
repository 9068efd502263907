package engine

import (
	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// Match is a game to be played.
type Match struct {
	Teams         [2]Team
	HomeAdvantage bool
	// MustWin plays overtime until somebody scores.
	MustWin bool
}

// Position is where a game stands between plays.
type Position struct {
	// Clock is the seconds gone.
	Clock int
	Score [2]int
	// Ball is the team that has the ball, or is to kick off.
	Ball               End
	Down, ToGo, ToLine int
	Timeouts           [2]int
}

// Game plays one game after another. It is for one goroutine.
type Game struct {
	model    *Model
	rolls    rolls
	listener Listener
	match    *Match
	callers  [2]caller
	// edges holds each team's standing edge on offence, by category.
	edges [2][playbook.InsideRunDefence]rules.Edge

	Position
	next           phase
	quarter, drive int
	// running says that the clock runs until the next snap, and pause is how much less it does.
	running bool
	pause   int
	untimed bool
	// openingKicker receives in the second half.
	openingKicker End
	timeout       [2]bool
	play          Play
}

type phase uint8

const (
	scrimmage phase = iota
	try
	kickoff
	// freeKick follows a safety.
	freeKick
)

const (
	quarterSeconds = 15 * 60
	halfTime       = 2 * quarterSeconds
	// Regulation is the seconds in four quarters.
	Regulation = 4 * quarterSeconds

	timeoutsAHalf, timeoutsInOvertime = 3, 2

	field       = 100
	toFirstDown = 10
	touchbackAt = 80
)

// NewGame returns a game of a model.
func NewGame(m *Model) *Game { return &Game{model: m} }

// Play plays a match from the toss, and returns the score.
func (g *Game) Play(m *Match, stream *dice.Stream, listener Listener) [2]int {
	g.begin(m, stream, listener)
	g.toss(timeoutsAHalf)
	g.openingKicker = g.Ball
	return g.finish()
}

// PlayFrom plays the rest of a match from a down, with the clock stopped.
func (g *Game) PlayFrom(at Position, m *Match, stream *dice.Stream, listener Listener) [2]int {
	g.begin(m, stream, listener)
	g.Position, g.quarter, g.drive = at, 1+at.Clock/quarterSeconds, 1
	return g.finish()
}

func (g *Game) begin(m *Match, stream *dice.Stream, listener Listener) {
	*g = Game{model: g.model, match: m, listener: listener, quarter: 1}
	g.rolls.stream = stream
	for _, end := range Ends {
		g.callers[end].Coach, g.callers[end].now = m.Teams[end].Coach, m.Teams[end].Coach.weights
		g.weighTeam(end)
	}
}

func (g *Game) finish() [2]int {
	for !g.over() {
		switch g.next {
		case scrimmage:
			g.down()
		case try:
			g.try()
		case kickoff, freeKick:
			g.kickoff()
		}
	}
	return g.Score
}

// over is the one end-of-game check. It also moves on from a finished quarter.
func (g *Game) over() bool {
	level := g.Score[Home] == g.Score[Away]
	switch {
	case g.quarter > 4 && !level:
		return true
	case g.Clock < g.quarter*quarterSeconds || g.next == try || g.untimed:
		return false
	case g.quarter == 4 && !level, g.quarter > 4 && !g.match.MustWin:
		return true
	case g.quarter == 4:
		g.toss(timeoutsInOvertime)
	case g.quarter == 2:
		g.Ball, g.next, g.Timeouts = g.openingKicker.Other(), kickoff, [2]int{timeoutsAHalf, timeoutsAHalf}
	}
	g.quarter, g.running = g.quarter+1, false
	return false
}

func (g *Game) toss(timeouts int) {
	g.Ball, g.next, g.Timeouts = End(g.rolls.below(len(Ends))), kickoff, [2]int{timeouts, timeouts}
}

func (g *Game) lead() int { return g.Score[g.Ball] - g.Score[g.Ball.Other()] }

// state is the game as the offence's plan sees it.
func (g *Game) state() plan.State {
	return plan.State{Down: g.Down, ToGo: g.ToGo, ToLine: g.ToLine, Score: g.lead(), Minute: g.Clock / 60}.Clamped()
}

// open begins the record of a play.
func (g *Game) open(kind Kind) *Play {
	p := &g.play
	*p = Play{}
	p.Kind, p.Ball, p.Timeout, p.Drive, p.Quarter, p.Clock = kind, g.Ball, g.timeout, g.drive, g.quarter, g.Clock
	p.Down, p.ToGo, p.ToLine = g.Down, g.ToGo, g.ToLine
	if g.untimed {
		p.Facts = Untimed
	}
	g.timeout, g.untimed = [2]bool{}, false
	return p
}

// tell ends the record of a play.
func (g *Game) tell() {
	if g.play.Score = g.Score; g.listener != nil {
		g.listener.Play(&g.play)
	}
}
