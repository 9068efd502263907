package league

import (
	"context"
	"errors"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// sender is who a message is, or seems to be, from.
type sender struct {
	// league is nil if there is no clue, and club is 0 for a stranger or a GM.
	league *League
	club   game.ClubID
	// proven says that the message has the club's passcode.
	proven bool
	// stray says that the message may be another league's, so no GM may see it.
	stray bool
	// passcodes lists those of any league that the message holds.
	passcodes []string
}

// identify goes by a passcode if there is one, and else by the other clues.
func (h *Host) identify(ctx context.Context, m Message) (sender, error) {
	named, err := h.db.League(ctx, m.League)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return sender{}, err
	}
	var s sender
	var passcodes []string
	own := passcodesIn(m.Own)
	for _, passcode := range slices.Concat(own, passcodesIn(m.Text)) {
		if slices.Contains(passcodes, passcode) {
			continue
		}
		rows, err := h.db.LeaguesWithPasscode(ctx, passcode)
		if err != nil {
			return sender{}, err
		}
		for _, l := range h.playable(rows) {
			passcodes = append(passcodes, passcode)
			if s.proven {
				continue
			}
			club, err := l.bearer(ctx, passcode, m, slices.Contains(own, passcode))
			if err != nil {
				return sender{}, err
			}
			if elsewhere := named.ID != "" && named.ID != l.row.ID; club != 0 {
				s = sender{league: l, club: club, proven: !elsewhere, stray: elsewhere}
			}
		}
	}
	if s.league == nil {
		if s, err = h.guess(ctx, m, named); err != nil {
			return sender{}, err
		}
	}
	s.passcodes = passcodes
	return s, nil
}

// bearer finds the club that a passcode speaks for. One that is only quoted
// may be somebody else's, so the address or the orders must agree with it.
func (l *League) bearer(ctx context.Context, passcode string, m Message, own bool) (club game.ClubID, err error) {
	err = l.db.Read(ctx, l.row.ID, func(r *store.Reader) error {
		passcodes, err := r.Passcodes()
		for id, known := range passcodes {
			if known == passcode {
				club = id
			}
		}
		if err != nil || own {
			return err
		}
		if writer, err := clubAt(r, m.From); err != nil || writer == club {
			return err
		}
		// A league that cannot be opened must not hold up the mailbox.
		if p, err := l.position(r); err != nil || m.Doubt != "" {
			club = 0
		} else if named, _ := p.world.Address(m.Orders, l.Name()); named != club {
			club = 0
		}
		return nil
	})
	return club, err
}

// clubAt returns the club that is managed from an address, or 0.
func clubAt(r *store.Reader, email string) (game.ClubID, error) {
	members, err := r.Members()
	m, _ := serving(members, func(m store.Member) bool { return m.Club != 0 && m.Is(email) })
	return m.Club, err
}

// guess takes the first clue that there is: the league that is named, the
// letter that is answered, the sender's leagues, or the host's only league.
func (h *Host) guess(ctx context.Context, m Message, named store.League) (s sender, err error) {
	var rows []store.League
	if named.ID != "" {
		rows = append(rows, named)
	}
	for _, clue := range []func() ([]store.League, error){
		func() ([]store.League, error) { return h.db.LeaguesWithLetter(ctx, store.LetterID(m.Answers)) },
		func() ([]store.League, error) { return h.db.LeaguesOfAddress(ctx, m.From) },
		func() ([]store.League, error) { return h.db.SoleLeague(ctx) },
	} {
		if len(rows) == 0 && err == nil {
			rows, err = clue()
		}
	}
	s.stray = len(rows) != 1
	for _, l := range h.playable(rows) {
		if s.club == 0 && err == nil {
			s.league = l
			err = h.db.Read(ctx, l.row.ID, func(r *store.Reader) (err error) {
				s.club, err = clubAt(r, m.From)
				return err
			})
		}
	}
	return s, err
}
