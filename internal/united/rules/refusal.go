package rules

// Refusal is why the rules do not allow something, and what to do instead.
type Refusal struct {
	Rule, Why, Remedy string
}

// Refuse returns a refusal under a numbered rule.
func Refuse(rule, why, remedy string) *Refusal { return &Refusal{rule, why, remedy} }

func (r *Refusal) Error() string {
	if r.Rule == "" {
		return r.Why
	}
	return r.Why + " (" + r.Rule + ")"
}
