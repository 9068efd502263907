package workbook

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/state"
)

// club returns the club that a cell names, or nil.
func (r row) club(c table.Column) *state.Club {
	if c.Required && !r.need(c) || !r.has(c) {
		return nil
	}
	club, unclear := r.rd.league.FindClub(r.text(c))
	if unclear != nil {
		r.fail("", unclear.Message, cmp.Or(unclear.Hint, "Write it as the squads do."))
	}
	return club
}

// clubID is 0 where club is nil.
func (r row) clubID(c table.Column) game.ClubID {
	if club := r.club(c); club != nil {
		return club.ID
	}
	return 0
}

// playerAt returns the club's player of that name, or nil.
func (r row) playerAt(club *state.Club, typed string) *state.Player {
	p, unclear := club.FindPlayer(typed)
	if unclear != nil {
		if turned, ok := turnRound(typed); ok {
			return r.playerAt(club, turned)
		}
		r.fail("", unclear.Message, cmp.Or(unclear.Hint, "Write his name as the squads do."))
	}
	return p
}

// oneOf returns the rules' own name for a trait or a kind of coach.
func (r row) oneOf(kind, typed string, all []string) (string, bool) {
	i, unclear := names.Resolve(kind, typed, all)
	if unclear != nil {
		r.fail("", unclear.Message, cmp.Or(unclear.Hint, "The rules file has: "+strings.Join(all, ", ")+"."))
		return "", false
	}
	return all[i], true
}

var (
	// unwritable is what orders would take for the end of a name, or for a level.
	unwritable   = regexp.MustCompile(`(?i)[,;|&]| and |(^|[ (])\d+\)?$|^\PL*$`)
	surnameFirst = regexp.MustCompile(`^([^,;]+?) ?, ?([^,;]+)$`)
	generation   = regexp.MustCompile(`(?i)^(jn?r|sn?r|junior|senior|i{2,3}|\d+)\.?$`)
)

// turnRound makes "Tom Reilly" of "Reilly, Tom".
func turnRound(name string) (string, bool) {
	m := surnameFirst.FindStringSubmatch(name)
	if m == nil || generation.MatchString(m[2]) {
		return "", false
	}
	return m[2] + " " + m[1], true
}

// personName reads the name of a player or coach, which orders must be able to hold.
func (r row) personName(c table.Column) string {
	name := r.text(c)
	if turned, ok := turnRound(name); ok && !unwritable.MatchString(turned) {
		r.warn("", fmt.Sprintf("%q is taken as %s", name, turned), "Orders part names with commas, so a name cannot hold one.")
		return turned
	}
	if name != "" && unwritable.MatchString(name) {
		r.fail("", fmt.Sprintf("the name %q could not be written in orders", name),
			`Use letters, with no comma, semicolon, "&" or "and", and no number at the end.`)
	}
	return name
}
