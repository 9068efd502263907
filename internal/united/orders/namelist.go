package orders

import "strings"

var listMarks = strings.NewReplacer(";", ",", "|", ",", "&", ",", " and ", ",", " And ", ",", " AND ", ",")

// items splits a list at commas, semicolons and "and".
func items(text string) []string {
	if strings.ContainsAny(text, ";|&") || strings.Contains(text, "nd ") || strings.Contains(text, "ND ") {
		text = listMarks.Replace(text)
	}
	all := make([]string, 0, strings.Count(text, ",")+1)
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			all = append(all, item)
		}
	}
	return all
}

func firstItem(text string) string {
	if i := strings.IndexAny(text, ",;|&"); i >= 0 {
		return text[:i]
	}
	return text
}

// mostWords is the most that one name has.
const mostWords = 5

// apart splits names that were run together, as in "Okafor O'Neill Peña". Each
// part must be a full name or a surname, or else the text is left whole.
func (p *parser) apart(text string) []string {
	if !strings.Contains(text, " ") || len(p.squad.Find(text)) > 0 {
		return []string{text}
	}
	var parts []string
	for words := strings.Fields(text); len(words) > 0; {
		n := min(len(words), mostWords)
		for n > 0 && !p.squad.Surname(strings.Join(words[:n], " ")) {
			n--
		}
		if n == 0 {
			return []string{text}
		}
		parts, words = append(parts, strings.Join(words[:n], " ")), words[n:]
	}
	return parts
}

// playerList reads a list of the club's own players.
func (p *parser) playerList(text string) []string {
	var all []string
	for _, item := range items(text) {
		all = append(all, p.apart(item)...)
	}
	return all
}
