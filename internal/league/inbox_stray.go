package league

import (
	"context"
	"strings"

	"github.com/postmatch/postmatch/internal/store"
)

// StrayMail lists the messages that could be any league's. It is for the operator alone.
func (h *Host) StrayMail(ctx context.Context) ([]HeldMessage, error) {
	rows, err := h.db.StrayMessages(ctx)
	if err != nil {
		return nil, err
	}
	return heldMessages(rows, nil)
}

// DismissStray takes one of them off the list.
func (h *Host) DismissStray(ctx context.Context, id string) error {
	return notHeld(h.db.SettleStray(ctx, strings.ToLower(id), store.Dismissed, ""), id)
}

// AdoptStray makes one of them wait for this league's GM.
func (l *League) AdoptStray(ctx context.Context, id string) error {
	return notHeld(l.db.SettleStray(ctx, strings.ToLower(id), store.Held, l.row.ID), id)
}
