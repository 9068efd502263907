package workbook

import (
	"github.com/postmatch/postmatch/internal/table"
)

const notesName = "Notes"

func writeNotes() table.Sheet {
	sheet := table.Sheet{Name: notesName}
	sheet.Append("Sheet", "What goes in it")
	sheet.Append("All", "This workbook is a whole United league, with every club's secrets, so it is for the GM alone. "+
		"Bring it in with: postmatch new united NAME --from FILE. It holds no rules, so add --rules if yours differ. "+
		"Only Squads is required: any other sheet, and most columns and cells, may be left out to take a default.")
	for _, f := range forms {
		sheet.Append(f.name, f.about)
	}
	return sheet
}
