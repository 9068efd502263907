package league

import (
	"fmt"
	"log/slog"
	"runtime/debug"
)

// Refusal is an error of the user's making, worded for them. The site shows
// it, whereas any other error is a fault and goes only to the operator's log.
type Refusal struct{ error }

func (r Refusal) Unwrap() error { return r.error }

func refuse(format string, args ...any) error { return Refusal{fmt.Errorf(format, args...)} }

// contain turns a panic into an error, or one league that was due would
// bring the server down for all, again at each restart.
func contain(err *error) {
	if cause := recover(); cause != nil {
		slog.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		*err = fmt.Errorf("a fault in Postmatch: %v", cause)
	}
}
