package united

import "github.com/postmatch/postmatch/internal/document"

// BlankForms is the master order form (K.2.1), on two sides of a sheet. Its
// printed words and what is written beside them make orders.
func (Game) BlankForms() document.Document {
	d := document.Document{Title: "United", Subtitle: "Order form"}
	d.Add(
		document.Prompts("Club:", "Session:"),
		document.Footnote("To type the form in, copy the match headings and the lines written on, less any printed word whose box is empty."),
		document.Heading("Match 1"), blankSide(),
		document.Footnote(`Part names with commas, and put "oop" after a man who is out of position. SW can be "offside trap", `+
			`and Tactics "blanket defence". Give points as "DF 2, MF 4", and hardness with its grade, as "II: MF 2, FW 4".`),
		document.Heading("Match 2"), blankSide(),
		document.Section("Your club"),
		document.Prompts("Coach", "Apprentice", "Schoolboy", "Scout"),
		document.Footnote(`List the players to coach, the most important first. Put "as GK" after a new youngster who keeps goal.`),

		document.PageBreak{},
		document.Section("Cup match"),
		document.Form(1, document.Blanks("Cup, Shield, Bowl or SuperCup", 30), document.Words("as"), document.Blanks("Match 1 or 2, to start from that side", 30)),
		blankSide(),
		document.Section("The market"),
		document.Form(4, document.Words("Bid"), document.Blanks("Lot", 3), document.Words(":"), document.Blanks("Amount", 7),
			document.Words("as"), document.Blanks("His name", 18), document.Words("if"), document.Blanks("As in: lot 1 lost", 18)),
		document.Form(1, document.Words("Agent"), document.Blanks("Fee", 7), document.Words(":"), document.Blanks("Player", 10),
			document.Words("as"), document.Blanks("His name", 15), document.Words("if"), document.Blanks("As in: lot 1 lost", 15)),
		document.Form(1, document.Words("Deal with"), document.Blanks("Club", 14), document.Words(": give"), document.Blanks("Players, money", 16),
			document.Words("; get"), document.Blanks("Players, money", 16)),
		document.Prompts("Sell", "Auction"),
		document.Footnote(`Bids and fees must arrive by deadline A. Ask an agent for a player as "MF 10". `+
			`Put "after matches" after a man who is to play before he is sold.`),
		document.Section("Press and other orders"),
		document.Prompts("Press:"), document.Prompts("", "", ""),
		document.Footnote(`These last lines take any order, such as "Assistant for session 4" or, between seasons, "Buy 24 GPP".`),
	)
	return d
}

func blankSide() document.Table {
	return document.Prompts("GK:", "SW:", "DF:", "MF:", "FW:", "Tactics:", "Home:", "Hardness", "GPP:")
}
