package gameplancli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan/checker"
)

// unreadable is the code of a problem with the form itself.
const unreadable checker.Code = "form"

// checkProblem is a problem of the form, or a finding about its plan.
type checkProblem struct {
	Line     int           `json:"line"`
	Severity game.Severity `json:"severity"`
	checker.Finding
}

func checkCommand(c *console.Console) *cobra.Command {
	return &cobra.Command{
		Use:   "check PLAN",
		Short: "Find a gameplan's errors, gaps and unreachable situations",
		Long: "List the lines that cannot be read, as errors. Then warn of every state of the\n" +
			"game that no situation covers, every situation that can never be reached, and\n" +
			"other likely mistakes. The search is exact: nothing is sampled.\n\n" + planHelp,
		Example: `  postmatch gameplan check my.plan
  postmatch gameplan alter my.plan week3.form | postmatch gameplan check -`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return check(c, args[0]) },
	}
}

func check(c *console.Console, arg string) error {
	f, unread, err := readForm(c, arg)
	if err != nil {
		return err
	}
	p, refused := f.Plan()
	problems, listed := slices.Concat(unread, refused).Sorted(), []checkProblem{}
	for _, e := range problems {
		finding := checker.Finding{Code: unreadable, Situation: f.SituationOn(e.Line), Rule: e.Rule, Message: e.Message, Remedy: e.Remedy}
		listed = append(listed, checkProblem{e.Line, e.Severity, finding})
	}
	// If nothing could be read, it is no news that nothing is covered.
	if len(p.Situations) > 0 || problems.Errors() == 0 {
		for _, finding := range checker.Check(p) {
			problem := finding.Problem(f.LineOf(finding.Situation))
			problems, listed = append(problems, problem), append(listed, checkProblem{problem.Line, problem.Severity, finding})
		}
	}
	name := console.FileName(arg)
	result := struct {
		Problems []checkProblem `json:"problems"`
	}{listed}
	if err := console.PrintResult(c, result, cmp.Or(problems.In(name), name+": no problems")); err != nil || problems.Errors() == 0 {
		return err
	}
	return console.ErrReported
}
