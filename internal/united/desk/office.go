package desk

import (
	"fmt"
	"unicode/utf8"

	"github.com/postmatch/postmatch/internal/limit"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Correspond takes the press, the suggestions for lots, and any call for an
// assistant (G.6.1, K.3.2).
func (d *Desk) Correspond() (press []state.Press) {
	written := 0
	fits := func(order orders.Order, text string) bool {
		length := utf8.RuneCountInString(text)
		if err := limit.Press.Check(written + length); err != nil {
			return !d.Refused(order, rules.Refuse("", "this is too long: "+err.Error(), "Shorten it."))
		}
		written += length
		return true
	}
	for _, order := range d.Orders.List {
		switch order := order.(type) {
		case orders.Press:
			if fits(order, order.Text) {
				press = append(press, state.Press{Club: d.Club.ID, Text: order.Text})
				d.Done(order, "printed for all to read")
			}
		case orders.Suggest:
			if fits(order, order.Text) {
				d.ForGM = append(d.ForGM, fmt.Sprintf("%s suggest a lot: %s", d.Club.Name, order.Text))
				d.Done(order, "passed to the GM")
			}
		}
	}
	d.engage()
	return press
}

// BuyGPPs stocks next season's GPPs. Without an order, a club gets the first
// batch if that is free (H.4.2, H.4.3).
func (d *Desk) BuyGPPs() {
	bought := false
	for _, order := range orders.Of[orders.BuyGPP](d.Orders) {
		price, onSale := d.Rules.GPPPrice(order.Points)
		var refusal *rules.Refusal
		switch gpp := d.Rules.GPP; {
		case !onSale:
			refusal = rules.Refuse("H.4.3", fmt.Sprintf("GPPs are sold in batches of %d, up to %d", gpp.Batch, gpp.Batch*len(gpp.Prices)), "Order a whole number of batches.")
		case bought:
			refusal = rules.Refuse("H.4.3", "the season's GPPs are bought in one order", "Add them up.")
		}
		if !d.Refused(order, d.During("H.4.2", "in the last session of the close season", state.Signing), refusal, d.Afford(price)) {
			bought = true
			d.Club.Book("GPPs for next season", state.Funds{Cash: -price, GPP: order.Points})
			d.Done(order, "bought for "+price.String())
		}
	}
	if !bought && d.League.Phase == state.Signing && d.Rules.GPP.Prices[0] == 0 {
		d.Club.Book("Free GPPs for next season (H.4.3)", state.Funds{GPP: d.Rules.GPP.Batch})
	}
}

// Rename changes names in the close season, for a fee, and returns the news of
// it (L.4). It comes last, so that other orders use the old names.
func (d *Desk) Rename(clubNames []string) (news []string) {
	for _, order := range orders.Of[orders.Rename](d.Orders) {
		name, fee, to, refusal := d.renaming(order, clubNames)
		if d.Refused(order, d.During("L.4", "in the close season", state.Draft, state.Signing), refusal, d.Afford(fee)) {
			continue
		}
		d.Club.Book("Licence to rename "+*name+" (L.4)", state.Funds{Cash: -fee})
		d.Done(order, "renamed, for "+fee.String())
		if name == &d.Club.Name {
			news = append(news, fmt.Sprintf("%s will be known as %s.", *name, to))
		} else {
			news = append(news, fmt.Sprintf("%s of %s will be known as %s.", *name, d.Club.Name, to))
		}
		*name = to
	}
	return news
}

func (d *Desk) renaming(order orders.Rename, clubNames []string) (name *string, fee rules.Money, to string, refusal *rules.Refusal) {
	var err error
	taken := d.Club.PlayerNames()
	if key := names.Key(order.From); key == "club" || key == "theclub" || key == names.Key(d.Club.Name) {
		name, fee, taken = &d.Club.Name, d.Rules.Cash.RenameClub, clubNames
		to, err = orders.NewClubName(order.To)
	} else {
		p, unknown := d.Find(order.From)
		if unknown != nil {
			return nil, 0, "", unknown
		}
		name, fee = &p.Name, d.Rules.Cash.RenamePlayer
		to, err = orders.NewName(order.To)
	}
	if err != nil {
		return name, fee, to, rules.Refuse("L.4", err.Error(), "Choose another name.")
	}
	for _, other := range taken {
		if names.Same(other, to) {
			return name, fee, to, rules.Refuse("L.4", "the name "+other+" is taken", "Choose another name.")
		}
	}
	return name, fee, to, nil
}
