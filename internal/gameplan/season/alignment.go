package season

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/game"
)

// Alignment puts each team in a division of one of the two conferences.
type Alignment struct {
	Conferences []Conference `json:"conferences"`
}

// Conference is half of the league.
type Conference struct {
	Name      string     `json:"name"`
	Divisions []Division `json:"divisions"`
}

// Division is a group of teams that meet at home and away.
type Division struct {
	Name  string        `json:"name"`
	Teams []game.ClubID `json:"teams"`
}

// Align deals the teams, numbered from 1, into divisions in order.
func Align(teams int) (Alignment, error) {
	var regions []string
	switch teams {
	case 24, 30:
		regions = []string{"East", "Central", "West"}
	case 32:
		regions = []string{"East", "North", "South", "West"}
	default:
		return Alignment{}, fmt.Errorf("a league has 24, 30 or 32 teams, not %d", teams)
	}
	var a Alignment
	next := game.ClubID(1)
	for _, name := range []string{"Frontier", "Heritage"} {
		conference := Conference{Name: name + " Conference"}
		for _, region := range regions {
			division := Division{Name: name + " " + region}
			for range teams / 2 / len(regions) {
				division.Teams = append(division.Teams, next)
				next++
			}
			conference.Divisions = append(conference.Divisions, division)
		}
		a.Conferences = append(a.Conferences, conference)
	}
	return a, nil
}

// Teams lists every team, division by division.
func (a Alignment) Teams() []game.ClubID {
	var teams []game.ClubID
	for _, conference := range a.Conferences {
		for _, division := range conference.Divisions {
			teams = append(teams, division.Teams...)
		}
	}
	return teams
}

// PlayoffTeams is how many of the conference's teams reach the playoffs: its
// division winners and two wild cards.
func (c Conference) PlayoffTeams() int { return len(c.Divisions) + 2 }
