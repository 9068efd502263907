package web

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/web/site"
)

// publicTables returns a turn's tables and statistics, if the game has any.
func publicTables(r *site.Request, turn int) (table.Book, error) {
	edition, err := r.Edition(turn)
	if tabulator, ok := edition.(game.Tabulator); ok {
		return tabulator.Tables(), nil
	}
	return nil, err
}

func downloadTable(r *site.Request) (site.Reply, error) {
	turn, err := turnAt(r)
	if err != nil {
		return site.Reply{}, err
	}
	book, err := publicTables(r, turn)
	if err != nil {
		return site.Reply{}, err
	}
	for _, sheet := range book {
		if sheet.Name == r.PathValue("table") {
			name := fmt.Sprintf("%s-turn-%d-%s.csv", site.Slug(r.League.Name()), turn, sheet.Name)
			data, err := sheet.CSV()
			return site.Reply{MediaType: "text/csv; charset=utf-8", Data: data, FileName: name}, err
		}
	}
	return site.Reply{}, site.NotFound("There is no such table.")
}
