package roster

import (
	"cmp"
	"fmt"
	"slices"
)

// Selection is a new team in the making: so many Points from its List, with a
// quarterback and so many Defenders.
type Selection struct {
	List, Team        Players
	Points, Defenders int
}

// Pick adds a player, unless the team could then no longer be made legal.
func (s *Selection) Pick(p Player) error {
	with := *s
	with.Team = slices.Clone(s.Team)
	with.Team.Add(p)
	switch {
	case slices.Contains(s.Team, p):
		return fmt.Errorf("%s is picked twice", p)
	case !s.Team.HasRoom(p.Position):
		return fmt.Errorf("there is no place for %s: a roster has %d at %s", p, p.Position.Places(), p.Position)
	case with.Team.Value() > s.Points:
		return fmt.Errorf("%s would take the team to %d points, and it may have %d", p, with.Team.Value(), s.Points)
	case with.Team.Value()+with.needs().Value() > s.Points && !slices.Contains(s.needs(), p):
		return fmt.Errorf("%s would leave too few points for a quarterback and %d defenders", p, s.Defenders)
	}
	s.Team = with.Team
	return nil
}

// needs returns the cheapest players on the list who would give the team its quarterback and defenders.
func (s *Selection) needs() (needed Players) {
	cheapest := slices.Clone(s.List)
	slices.SortStableFunc(cheapest, func(a, b Player) int { return cmp.Compare(a.Value(), b.Value()) })
	team := slices.Clone(s.Team)
	for _, p := range cheapest {
		wanted := p.Position == QB && team.Starter() < 0 || p.Position.Defends() && team.defenders() < s.Defenders
		if wanted && team.HasRoom(p.Position) && !slices.Contains(team, p) {
			team, needed = append(team, p), append(needed, p)
		}
	}
	return needed
}

func (ps Players) defenders() (n int) {
	for i := range ps {
		if ps[i].Position.Defends() {
			n++
		}
	}
	return n
}

// Complete spends what is left on the youngest and then the best, and returns them.
// Kickers and second quarterbacks come last.
func (s *Selection) Complete() (added Players) {
	best := slices.Clone(s.List)
	slices.SortStableFunc(best, func(a, b Player) int {
		return cmp.Or(cmp.Compare(a.Seasons, b.Seasons), cmp.Compare(b.Value(), a.Value()))
	})
	for _, spares := range []bool{false, true} {
		for _, p := range best {
			spare := p.Position >= K || p.Position == QB && s.Team.Starter() >= 0
			if (spares || !spare) && s.Pick(p) == nil {
				added = append(added, p)
			}
		}
	}
	return added
}
