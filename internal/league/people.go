package league

import (
	"cmp"
	"context"
	"fmt"
	"net/mail"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// Person is a manager or a GM. The address is what identifies them.
type Person struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

// Member is a person who serves in a league. A GM has no club.
type Member struct {
	Club string `json:"club,omitempty"`
	Person
}

// String is as in "Ann Lee (Ashby Rovers)" or "Gil Moss (GM)".
func (m Member) String() string { return fmt.Sprintf("%s (%s)", m.Name, cmp.Or(m.Club, "GM")) }

func (p Person) tidy() (Person, error) {
	name, err := tidyName("person", p.Name)
	if err != nil {
		return p, Refusal{err}
	}
	address, err := mail.ParseAddress(p.Email)
	if err != nil {
		return p, refuse("%q is not an e-mail address", p.Email)
	}
	return Person{name, address.Address}, nil
}

func memberOf(club game.Club, m store.Member) Member {
	return Member{club.Name, Person{m.Name, m.Email}}
}

// serving finds the present member that matches.
func serving(members []store.Member, match func(store.Member) bool) (store.Member, bool) {
	i := slices.IndexFunc(members, func(m store.Member) bool { return m.UntilTurn == 0 && match(m) })
	if i < 0 {
		return store.Member{}, false
	}
	return members[i], true
}

func managerOf(club game.ClubID) func(store.Member) bool {
	return func(m store.Member) bool { return m.Club == club }
}

// AddManager puts a person in charge of a club, from the next turn.
func (l *League) AddManager(ctx context.Context, id game.ClubID, person Person) (Member, error) {
	person, err := person.tidy()
	if err != nil {
		return Member{}, err
	}
	return write(ctx, l, func(w *store.Writer, p *position) (Member, error) {
		club, err := p.club(id)
		if err != nil {
			return Member{}, err
		}
		members, err := w.Members()
		if err != nil {
			return Member{}, err
		}
		if m, ok := serving(members, managerOf(id)); ok {
			return Member{}, refuse("%s is managed by %s: remove that manager first", club.Name, m.Name)
		}
		if _, ok := serving(members, func(m store.Member) bool { return m.Club != 0 && m.Is(person.Email) }); ok {
			return Member{}, refuse("%s already has a club in this league, and may have only one [L.1]", person.Email)
		}
		return Member{club.Name, person}, w.AddMember(store.Member{Club: id, Name: person.Name, Email: person.Email, FromTurn: p.turn})
	})
}

// RemoveManager takes a club from its manager. It replaces the passcode,
// revokes the tokens and withdraws the orders that have not been played.
func (l *League) RemoveManager(ctx context.Context, id game.ClubID) (Member, error) {
	return write(ctx, l, func(w *store.Writer, p *position) (Member, error) {
		club, m, err := findManager(&w.Reader, p, id)
		if err != nil {
			return Member{}, err
		}
		// After an undo the next turn may be from before this manager's time.
		until := max(p.turn, m.FromTurn)
		if err := w.EndMember(m.ID, until); err != nil {
			return Member{}, err
		}
		if err := w.Withdraw(id, until, "the manager was removed"); err != nil {
			return Member{}, err
		}
		return memberOf(club, m), w.SetPasscode(id, newPasscode())
	})
}

// Managers lists the present managers, in the order of their clubs.
func (l *League) Managers(ctx context.Context) ([]Member, error) {
	return read(ctx, l, func(r *store.Reader, p *position) ([]Member, error) {
		members, err := r.Members()
		managers := []Member{}
		for _, club := range p.world.Clubs() {
			if m, ok := serving(members, managerOf(club.ID)); ok {
				managers = append(managers, memberOf(club, m))
			}
		}
		return managers, err
	})
}

func findManager(r *store.Reader, p *position, id game.ClubID) (game.Club, store.Member, error) {
	club, err := p.club(id)
	if err != nil {
		return club, store.Member{}, err
	}
	members, err := r.Members()
	if err != nil {
		return club, store.Member{}, err
	}
	m, ok := serving(members, managerOf(id))
	if !ok {
		return club, m, refuse("%s has no manager", club.Name)
	}
	return club, m, nil
}
