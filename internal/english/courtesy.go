package english

// Greetings and Farewells are the words that open and close a letter, as the
// alternatives of a regular expression in lower case.
const (
	Greetings = `hi|hello|hey|dear|hiya|howdy|greetings|(good )?(morning|afternoon|evening)`
	Farewells = `(all the |very |with )?best (wishes|regards|of luck)|all the best|((with )?(kind|warm|kindest|warmest) )?regards|rgds|cheers|cheerio|` +
		`(many |with )?thanks|thank you|thx|(yours )?(sincerely|faithfully)|yours (truly|in sport)|(see you|speak|talk) soon|good luck|take care|bye|ttfn|atb`
)
