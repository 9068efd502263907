package console

import "errors"

// ErrReported ends a command with exit code 1 and no message, because the
// command has printed what is wrong. Any other error is printed first.
var ErrReported = errors.New("the input has errors")

// ErrTryLater ends a command with exit code 75, at which a mail server keeps a
// message and tries again.
var ErrTryLater = errors.New("try again later")

// UsageError is a wrong call, which ends with exit code 2. Whatever cobra
// refuses before a command runs is one already.
type UsageError struct{ Err error }

// Usage marks an error as a wrong call.
func Usage(err error) error { return &UsageError{err} }

func (e *UsageError) Error() string { return e.Err.Error() }

func (e *UsageError) Unwrap() error { return e.Err }

// ExitCode is the exit code for a command's error.
func ExitCode(err error) int {
	if err == nil {
		return 0
	}
	if _, wrongCall := errors.AsType[*UsageError](err); wrongCall {
		return 2
	}
	if errors.Is(err, ErrTryLater) {
		return 75
	}
	return 1
}
