package jobs

import (
	"context"
	"time"
)

const (
	mailPoll = time.Minute
	// collectLimit leaves a turn's job the time to note a failure.
	collectLimit = jobTimeout / 3
	// failureStands is how long one failure answers for all the turns that are due.
	failureStands = 20 * time.Second
)

// mailbox lets the turns of one deadline share one emptying.
type mailbox struct {
	collect func(context.Context) error
	now     func() time.Time

	// Whoever has put a token in busy may use the rest.
	busy    chan struct{}
	emptyAt time.Time
	failed  time.Time
	failure error
}

func newMailbox(collect func(context.Context) error, now func() time.Time) *mailbox {
	return &mailbox{collect: collect, now: now, busy: make(chan struct{}, 1)}
}

func (m *mailbox) poll(ctx context.Context) error { return m.emptied(ctx, m.now()) }

// emptied is a league.Mailbox. Only an emptying that began after a time vouches for it.
func (m *mailbox) emptied(ctx context.Context, by time.Time) error {
	select {
	case m.busy <- struct{}{}:
		defer func() { <-m.busy }()
	case <-ctx.Done():
		return ctx.Err()
	}
	began := m.now()
	switch {
	case m.emptyAt.After(by):
		return nil
	case m.failure != nil && began.Sub(m.failed) < failureStands:
		return m.failure
	}
	limited, cancel := context.WithTimeout(ctx, collectLimit)
	defer cancel()
	err := m.collect(limited)
	if err == nil {
		m.emptyAt = began
	}
	if ctx.Err() == nil { // a caller that gave up says nothing of the mailbox
		m.failed, m.failure = m.now(), err
	}
	return err
}
