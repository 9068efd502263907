package unitedcli

import (
	"context"

	"github.com/postmatch/postmatch/examples"
	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// demo plays the sample orders against computer managers, and prints that club's report.
func demo(ctx context.Context, c *console.Console, host *league.Host) error {
	book, err := table.Read(examples.UnitedSquads)
	if err != nil {
		return err
	}
	charter := united.Charter{Rules: rules.Default(), Book: book}
	draft, err := league.Charter{Name: "Demo League", Game: united.Game{}, Founder: founder(c, charter, "squads.csv")}.Draft()
	if err != nil {
		return err
	}
	l, err := host.Found(ctx, draft)
	if err != nil {
		return err
	}
	ack, err := l.Submit(ctx, league.Orders{Text: examples.UnitedOrders, By: league.Actor{GM: true}})
	if err != nil {
		return err
	}
	if _, err := l.Run(ctx, 1); err != nil {
		return err
	}
	edition, err := l.Edition(ctx, league.LastTurn)
	if err != nil {
		return err
	}
	if err := c.PrintPage(edition.For(game.Reader{Club: ack.Club.ID})); err != nil {
		return err
	}
	c.Tell("", "That was the report for "+ack.Club.Name+", whose orders are in examples/united/orders.txt.",
		"The computer managed the other clubs. To start a league of your own:", "  postmatch new united NAME")
	return nil
}
