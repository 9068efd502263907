package league

import "context"

// Names lists the leagues in order, without opening any.
func (h *Host) Names(ctx context.Context) ([]string, error) {
	rows, err := h.db.Leagues(ctx)
	var names []string
	for _, l := range h.playable(rows) {
		names = append(names, l.Name())
	}
	return names, err
}
