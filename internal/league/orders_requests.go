package league

import (
	"context"
	"errors"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
	"github.com/postmatch/postmatch/internal/store"
)

// workOut answers a request, such as a warm-up. That may take a second, so no
// transaction should be open.
func workOut(request game.Request) game.Page { return request(dice.NewSecret()) }

var errUnanswered = errors.New("the requests are not yet worked out")

// answerer gives a judgement's acknowledgement, with the answers to its requests.
type answerer func(judgement) (Acknowledgement, error)

// writeAnswered is write for orders whose answers are stored with them, as a
// mailed reply is. If the orders make requests it rolls back, works them out
// while it holds up no writer, and calls do again.
func writeAnswered[T any](ctx context.Context, l *League, do func(*store.Writer, *position, answerer) (T, error)) (T, error) {
	var requests []game.Request
	var answers []game.Page
	answer := func(j judgement) (Acknowledgement, error) {
		if requests = j.requests; len(requests) != len(answers) {
			return Acknowledgement{}, errUnanswered
		}
		j.Answers = append(j.Answers, answers...)
		return j.Acknowledgement, nil
	}
	for {
		result, err := write(ctx, l, func(w *store.Writer, p *position) (T, error) { return do(w, p, answer) })
		if !errors.Is(err, errUnanswered) {
			return result, err
		}
		answers = lists.Map(requests, workOut)
	}
}
