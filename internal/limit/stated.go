package limit

const (
	kb = 1 << 10
	mb = 1 << 20

	inBytes      = "bytes"
	inCharacters = "characters"
)

// Orders and plans.
var (
	Orders       = Limit{64 * kb, inBytes, "the text of orders, a gameplan or a team sheet"}
	UnitedOrders = Limit{200, "orders", "one set of United orders"}
	Press        = Limit{5000, inCharacters, "a club's press and suggestions in one session"}
	Versions     = Limit{100, "sets of orders", "one manager in one turn"}
	VersionsText = Limit{512 * kb, inBytes, "all of one manager's orders in one turn"}
	Problems     = Limit{100, "problems", "the answer to one file"}
)

// Files.
var (
	File     = Limit{8 * mb, inBytes, "a file or an upload"}
	Text     = Limit{256 * kb, inBytes, "a rules file, a ruling, a web form or other text"}
	CSV      = Limit{1 * mb, inBytes, "a CSV file"}
	Unpacked = Limit{16 * mb, inBytes, "an xlsx or Word file when unpacked"}
	Tags     = Limit{500_000, "XML tags", "an xlsx or Word file"}
	Sheets   = Limit{200, "sheets", "a workbook"}
	Rows     = Limit{20_000, "filled rows", "a spreadsheet"}
	Cells    = Limit{2_000_000, "cells", "a workbook, with the blanks before filled ones"}
	Audit    = Limit{32 * mb, inBytes, "an audit file"}
)

// What a GM writes.
var (
	Name      = Limit{60, inCharacters, "the name of a league or a person"}
	Address   = Limit{254, inCharacters, "an e-mail address"} // RFC 5321, 4.5.3.1.3
	Reason    = Limit{1000, inCharacters, "the reason for a ruling"}
	Editorial = Limit{20_000, inCharacters, "an editorial"}
	RuleList  = Limit{100, "entries", "a list in a rules file"}
	RuleText  = Limit{200, inCharacters, "a name or description in a rules file"}
)

// Mail and the site.
var (
	Mail       = Limit{10 * mb, inBytes, "a mail message"}
	MailParts  = Limit{100, "MIME parts", "a mail message"}
	MailFiles  = Limit{10, "attachments", "a mail message"}
	MailText   = Limit{1 * mb, inBytes, "the plain text of a message"}
	MailHTML   = Limit{4 * mb, inBytes, "the HTML of a message"}
	VisitorWeb = Limit{4 * kb, inBytes, "a post from somebody who is not signed in"}
)

// Work that is asked for.
var (
	WarmUps     = Limit{3, "warm-ups", "one turnsheet"}
	WarmUpGames = Limit{10_000, "games", "a warm-up by turnsheet or on the site"}
	Games       = Limit{1_000_000, "games", "--games"}
	Matches     = Limit{10_000_000, "matches", "--matches"}
	Turns       = Limit{1000, "turns", "--turns"}
)
