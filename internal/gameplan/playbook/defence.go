package playbook

// Style is a family of defences.
type Style uint8

// The styles.
const (
	Reading Style = iota
	Attacking
	Man
	Zone
	Blitz
)

func (s Style) String() string {
	return [...]string{"reading", "attacking", "man cover", "zone", "blitz"}[s]
}

// Defence is a defensive call. Its grades run from -4, for wide open, to 4, and
// are 0 in the mixed defence.
type Defence struct {
	Label
	Style   Style
	Rushers int
	// Inside and Outside are against the run.
	Inside, Outside int
	// Short, Medium and Deep are against the pass, by how far it is thrown.
	Short, Medium, Deep int
	// Side leans to the strong side, or if negative to the weak.
	Side int
	// Middle guards passes over the middle, or if negative those to the sideline.
	Middle int
	// Underneath is its hold on backs and tight ends.
	Underneath int
	// Rush is the pressure that it gets by design, beyond the number of rushers.
	Rush int
}

var defences = [26]Defence{
	{Label: Label{"GL", "goal line"}, Style: Reading, Rushers: 5, Inside: 4, Outside: 2, Medium: -3, Deep: -4},
	{Label: Label{"RD", "run defence"}, Style: Reading, Rushers: 4, Inside: 2, Outside: 3, Short: -1, Medium: -2, Deep: -2, Rush: -1},
	{Label: Label{"MD", "mixed defence"}, Style: Reading, Rushers: 4},
	{Label: Label{"FD", "flex"}, Style: Reading, Rushers: 4, Inside: 2, Short: 1, Medium: -1, Deep: -1, Underneath: 1, Rush: -3},

	{Label: Label{"IX", "inside charge"}, Style: Attacking, Rushers: 6, Inside: 4, Outside: -1, Short: -2, Medium: -2, Deep: -2, Middle: -1, Rush: -2},
	{Label: Label{"OX", "box"}, Style: Attacking, Rushers: 6, Inside: -1, Outside: 4, Short: -2, Medium: -2, Deep: -2, Middle: 1, Rush: -2},
	{Label: Label{"OV", "slant over"}, Style: Attacking, Rushers: 4, Inside: 1, Outside: 1, Short: -1, Medium: -1, Side: 3},
	{Label: Label{"UN", "slant under"}, Style: Attacking, Rushers: 4, Inside: 1, Outside: 1, Short: -1, Medium: -1, Side: -3},
	{Label: Label{"TS", "tackle stunt"}, Style: Attacking, Rushers: 4, Inside: 2, Outside: -2, Short: -1, Rush: 2},
	{Label: Label{"ES", "end stunt"}, Style: Attacking, Rushers: 4, Inside: -2, Outside: -1, Rush: 4},

	{Label: Label{"PD", "pass defence"}, Style: Man, Rushers: 4, Inside: -2, Outside: -2, Short: 1, Medium: 2, Deep: 1},
	{Label: Label{"ND", "bump and run"}, Style: Man, Rushers: 4, Inside: -1, Outside: -1, Short: 3, Medium: 1, Deep: -3, Underneath: -1},
	{Label: Label{"DD", "double man"}, Style: Man, Rushers: 3, Inside: -3, Outside: -2, Short: 1, Medium: 3, Deep: 3, Underneath: -3},
	{Label: Label{"LD", "linebacker drop"}, Style: Man, Rushers: 3, Inside: -3, Outside: -1, Short: 1, Medium: 3, Deep: 1, Middle: 2},
	{Label: Label{"LJ", "linebacker jam"}, Style: Man, Rushers: 4, Inside: -1, Outside: -1, Short: 1, Deep: -1, Underneath: 4},

	{Label: Label{"WC", "wide coverage"}, Style: Zone, Rushers: 3, Inside: -3, Outside: -2, Short: -2, Medium: 2, Deep: 4, Middle: -2},
	{Label: Label{"ZD", "zone"}, Style: Zone, Rushers: 4, Inside: -1, Outside: -1, Short: -1, Medium: 1, Deep: 3},
	{Label: Label{"ZS", "short zone"}, Style: Zone, Rushers: 4, Inside: -2, Short: 3, Deep: -2, Middle: -1, Underneath: 1},

	{Label: Label{"JB", "strong linebacker blitz"}, Style: Blitz, Rushers: 5, Outside: 1, Side: 2, Underneath: -2},
	{Label: Label{"KB", "weak linebacker blitz"}, Style: Blitz, Rushers: 5, Short: -1, Side: -2, Underneath: -1, Rush: 1},
	{Label: Label{"LB", "inside linebacker blitz"}, Style: Blitz, Rushers: 5, Inside: 2, Outside: -1, Short: -1, Middle: -2, Rush: 1},
	{Label: Label{"FS", "free safety blitz"}, Style: Blitz, Rushers: 5, Inside: 1, Outside: -1, Short: 1, Deep: -4, Rush: 2},
	{Label: Label{"SB", "strong safety blitz"}, Style: Blitz, Rushers: 5, Inside: 1, Outside: 1, Medium: -1, Deep: -1, Side: 1, Underneath: -2, Rush: 1},
	{Label: Label{"SS", "strong corner blitz"}, Style: Blitz, Rushers: 5, Inside: -2, Outside: 2, Deep: -2, Side: 2, Middle: 2, Rush: 2},
	{Label: Label{"WS", "weak corner blitz"}, Style: Blitz, Rushers: 5, Inside: -2, Outside: 1, Deep: -2, Side: -2, Middle: 2, Rush: 3},
	{Label: Label{"BZ", "all-out blitz"}, Style: Blitz, Rushers: 6, Inside: 2, Outside: 2, Short: -1, Medium: -2, Deep: -3, Underneath: -2, Rush: 4},
}
