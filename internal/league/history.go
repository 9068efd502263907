package league

import (
	"context"
	"errors"
	"fmt"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// WorldAfter is World as a turn left it. Turn 0 is the founding.
func (l *League) WorldAfter(ctx context.Context, turn int) (world game.World, err error) {
	err = l.db.Read(ctx, l.row.ID, func(r *store.Reader) error {
		t, err := r.Turn(turn)
		if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("turn %d has not been played", turn)
		}
		if err == nil {
			world, err = l.open(t)
		}
		return err
	})
	return world, err
}
