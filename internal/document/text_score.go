package document

import (
	"strconv"
	"strings"
)

// score sets the two sides either side of the result, as a newspaper does.
func (w *textWriter) score(s Score) {
	home, away := strconv.Itoa(s.Home.Score), strconv.Itoa(s.Away.Score)
	digits := max(2, len(home), len(away))
	result := strings.Repeat(" ", digits-len(home)) + home + " - " + away
	middle := 2*digits + len(" - ")
	side := (textWidth - middle - 2) / 2

	homeLines, awayLines := wrap(oneLine(s.Home.Name), side), wrap(oneLine(s.Away.Name), side)
	w.sides(homeLines, result, awayLines, side, middle)
	w.sides(scorerLines(s.Home, side), "", scorerLines(s.Away, side), side, middle)

	if remark := oneLine(s.Remark); remark != "" {
		for _, line := range wrap("("+remark+")", textWidth) {
			w.repeat(' ', (textWidth-width(line))/2)
			w.write(line)
			w.endLine()
		}
	}
	w.wrapped("  ", "  ", s.Story)
}

// sides writes two columns that face each other, with between on the first line.
func (w *textWriter) sides(home []string, between string, away []string, side, middle int) {
	homes, aways := Row{Cells: home}, Row{Cells: away}
	for i := range max(len(home), len(away)) {
		w.padded(homes.cell(i), side, true)
		w.write(" ")
		w.padded(between, middle+1, false)
		w.write(aways.cell(i))
		w.endLine()
		between = ""
	}
}

// scorerLines fills lines with scorers, and keeps each one with his minutes.
func scorerLines(t Team, limit int) []string {
	var lines []string
	for _, scorer := range t.Scorers {
		scorer = oneLine(scorer)
		if last := len(lines) - 1; last >= 0 && width(lines[last])+len("; ")+width(scorer) <= limit {
			lines[last] += "; " + scorer
		} else {
			lines = append(lines, wrap(scorer, limit)...)
		}
	}
	return lines
}
