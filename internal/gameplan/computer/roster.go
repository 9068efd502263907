package computer

import (
	"cmp"
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/roster"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
	"github.com/postmatch/postmatch/internal/gameplan/season"
	"github.com/postmatch/postmatch/internal/gameplan/turnsheet"
)

// manage spends losing points where they buy most: on fixes, then a free agent, then coaching.
func (c *coach) manage() {
	tariff, players := c.Rules.League.LosingPoints, slices.Clone(c.Own.Players)
	for _, p := range players {
		cost := rules.LP(p.Value()) * tariff.Fix
		switch {
		case c.Week == season.LastWeek && p.Declined && c.decline(&p) > rules.Certain/2 && !c.inFinal() && c.attends():
			if c.act(turnsheet.Action{Verb: turnsheet.Waive, Player: p.Name}, -c.Price(&p)) {
				c.Own.Players.Take(slices.Index(c.Own.Players, p))
			}
		case p.Reduced && !c.Playoffs() && c.counts(&p):
			c.act(turnsheet.Action{Verb: turnsheet.Fix, Player: p.Name}, cost)
		}
	}
	if !c.attends() || !c.bid() {
		c.coachPlayer()
	}
}

// decline is a player's chance of declining when this season ends.
func (c *coach) decline(p *roster.Player) rules.Chance {
	return c.Rules.League.Age.Chance(p.Seasons + 1)
}

func (c *coach) inFinal() bool {
	next, _ := c.Next()
	return next != nil && next.Competition == season.Playoff
}

// counts reports whether a player's strengths can count: a spare quarterback's do not.
func (c *coach) counts(p *roster.Player) bool {
	return p.Position != roster.QB || p.Value() >= c.Own.Players[c.Own.Players.Starter()].Value()
}

// act orders an action, if the turn has room for it and the team can pay.
func (c *coach) act(action turnsheet.Action, cost rules.LP) bool {
	if len(c.sheet.Actions) >= c.Rules.League.Actions || cost > c.Own.LP {
		return false
	}
	c.Own.LP -= cost
	c.sheet.Actions = append(c.sheet.Actions, turnsheet.Is(action))
	return true
}

// worth is what a player would add to the team, with a little more for the style's own categories.
func (c *coach) worth(squad roster.Players, p *roster.Player) int {
	const point = 4
	worth := point * squad.Gain(p)
	for _, category := range c.favours {
		worth += int(p.Strengths[category])
	}
	for category := playbook.Kicking; category < playbook.Categories; category++ {
		worth -= point / 2 * int(p.Strengths[category])
	}
	return worth
}

// bid goes for the best young free agent that the team can afford.
func (c *coach) bid() bool {
	best, most := -1, 0
	for i, p := range c.Market() {
		young := !p.Declined && c.decline(&p) < rules.Certain/2
		if worth := c.worth(c.Own.Players, &p); young && worth > most && c.Price(&p) <= c.Own.LP && c.Own.Players.HasRoom(p.Position) && !c.Playoffs() {
			best, most = i, worth
		}
	}
	if best < 0 {
		return false
	}
	p := c.Market()[best]
	c.sheet.Bid = turnsheet.Is(turnsheet.Bid{Player: p.Name, LP: min(c.Own.LP, c.Price(&p)+rules.LP(c.dice.Below(2*p.Value()+1)))})
	return true
}

func (c *coach) offenceIsWeaker() bool {
	strengths, lead := c.Own.Players.Strengths(), 0
	for category := range playbook.InsideRunDefence {
		lead += strengths[category] - strengths[category.Answer()]
	}
	return lead < 0
}

// coachPlayer adds a strength on the weaker side of the ball: with care where it
// will last longest and suits the style, or else anywhere.
func (c *coach) coachPlayer() {
	type option struct {
		turnsheet.Action
		rank int
	}
	var options []option
	careful, offence := c.attends(), c.offenceIsWeaker()
	for _, p := range c.Own.Players {
		for _, category := range p.Position.Skills() {
			rank := 2 * max(1, p.Seasons)
			if slices.Contains(c.favours, category) {
				rank--
			}
			if p.Strengths[category] < roster.MostStrength && p.Position.Defends() != offence && (!careful || !p.Declined && c.counts(&p) && category < playbook.Kicking) {
				options = append(options, option{turnsheet.Action{Verb: turnsheet.Coach, Player: p.Name, Category: category}, rank})
			}
		}
	}
	if dice.Shuffle(c.dice, options); careful {
		slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.rank, b.rank) })
	}
	if len(options) > 0 {
		c.act(options[0].Action, c.Rules.League.LosingPoints.Coach)
	}
}

// draft lists as many of the best who are left as there are teams to pick.
func (c *coach) draft() {
	if c.Draft.Round == 0 {
		return
	}
	squad := slices.Concat(c.Own.Players, c.Drafted())
	var wishes []roster.Wish
	worth := map[int]int{}
	for _, p := range c.Draft.Class {
		if p.Team == "" {
			wishes, worth[p.Number] = append(wishes, roster.Wish{Number: p.Number}), c.worth(squad, &p.Player)+c.misjudge()
		}
	}
	slices.SortStableFunc(wishes, func(a, b roster.Wish) int { return cmp.Compare(worth[b.Number], worth[a.Number]) })
	c.sheet.Draft = turnsheet.Is(wishes[:min(len(wishes), len(c.Teams))])
}
