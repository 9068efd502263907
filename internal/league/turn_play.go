package league

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// Played sums up a turn for the GM.
type Played struct {
	When
	Digest    string `json:"digest,omitempty"`
	Corrected bool   `json:"corrected"`
	// Final says that the turn published its season's secret.
	Final bool `json:"final"`
	// Players counts the clubs by who played them.
	Players map[Player]int `json:"played_by"`
	// LateUnused names the clubs whose late orders were never accepted.
	LateUnused []string `json:"late_unused"`
	Lapsed     []Lapse  `json:"lapsed"`
	Notes      []string `json:"notes"`
}

// inputs is what a turn freezes. It holds no id, time or attempt number.
type inputs struct {
	Journal []game.Amendment `json:"journal,omitempty"`
	Entries []game.Entry     `json:"entries"`
}

// attempt is a turn that has been played and not yet stored.
type attempt struct {
	Played
	inputs inputs
	events []byte
}

// play moves the position's world on by one turn.
func (l *League) play(r *store.Reader, p *position, secret dice.Secret) (attempt, error) {
	d, err := loadDocket(r, p.turn)
	if err != nil {
		return attempt{}, err
	}
	played := Played{When: p.when(), Corrected: d.reopened(), Players: map[Player]int{}, LateUnused: []string{}, Lapsed: p.lapsed}
	clubs := p.world.Clubs()
	entries := d.entries(clubs)
	for _, club := range clubs {
		played.Players[d.playerOf(club)]++
		if d.lateWaiting(club.ID) {
			played.LateUnused = append(played.LateUnused, club.Name)
		}
	}
	outcome, err := l.referee(p.world, entries, secret)
	if err != nil {
		return attempt{}, refuse("%s was not played: %w", played.When, err)
	}
	played.Final, played.Notes = outcome.Publishes, append([]string{}, outcome.Notes...)
	return attempt{played, inputs{p.journal, entries}, outcome.Events}, nil
}

// referee has the computer's managers write their orders, all at once, and plays.
func (l *League) referee(world game.World, entries []game.Entry, secret dice.Secret) (_ game.Outcome, err error) {
	defer contain(&err)
	var managers sync.WaitGroup
	faults := make([]error, len(entries))
	for i := range entries {
		managers.Go(func() {
			defer contain(&faults[i])
			if orders, ok := world.Deputise(entries[i], l.row.Private); ok {
				entries[i].Deputy = orders
			}
		})
	}
	managers.Wait()
	if err := cmp.Or(faults...); err != nil {
		return game.Outcome{}, err
	}
	return world.Play(entries, secret)
}

// contain turns a panic into an error, or one league that was due would
// bring the server down for all, again at each restart.
func contain(err *error) {
	if cause := recover(); cause != nil {
		slog.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		*err = fmt.Errorf("a fault in Postmatch: %v", cause)
	}
}

// Preview is a dry run.
type Preview struct {
	Turns []Played
	// Report is the GM's report of the last of the turns.
	Report game.Page
}

// DryRun plays at least one turn on throwaway dice, and stores nothing.
func (l *League) DryRun(ctx context.Context, turns int) (Preview, error) {
	return read(ctx, l, func(r *store.Reader, p *position) (Preview, error) {
		var preview Preview
		secret := dice.NewSecret()
		for {
			a, err := l.play(r, p, secret)
			if err != nil {
				return Preview{}, err
			}
			if preview.Turns = append(preview.Turns, a.Played); len(preview.Turns) >= turns {
				preview.Report, err = l.previewReport(r, p, a)
				return preview, err
			}
			if p, err = resume(r, store.Turn{Number: p.turn}, p.world); err != nil {
				return Preview{}, err
			}
		}
	})
}

func (l *League) previewReport(r *store.Reader, p *position, a attempt) (game.Page, error) {
	editorial, err := r.Editorial(p.turn)
	if err != nil {
		return nil, err
	}
	stamp := game.Stamp{League: l.Name(), Turn: p.turn, Predictable: l.row.Predictable, Preview: true, Editorial: editorial}
	edition, err := p.world.Reports(game.Record{Stamp: stamp, Events: a.events})
	if err != nil {
		return nil, err
	}
	return edition.For(game.Reader{GM: true}), nil
}
