package jobs

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/postmatch/postmatch/internal/league"
)

const (
	// sweepLimit keeps a sweep's cost the same however long the backlog.
	sweepLimit = 100
	// pulseEvery is for when nothing is due.
	pulseEvery = league.Outage / 6
	// postRest spares a mail server that is down a call for every letter.
	postRest = time.Minute
	// sweepsAJob is how many sweeps pass before a league whose job is unfinished
	// gets another. River would leave a killed server's jobs for minutes.
	sweepsAJob = 5
)

var errStalled = errors.New("the jobs have stalled")

// Check reports whether the database answers and the sweeps go on.
func (r *Runner) Check(ctx context.Context) error {
	if err := r.Host.Ping(ctx); err != nil {
		return err
	}
	if r.since(r.pulsed.Load()) > league.Outage {
		return errStalled
	}
	return nil
}

func (r *Runner) since(nanoseconds int64) time.Duration {
	return r.Host.Now().Sub(time.Unix(0, nanoseconds))
}

func (r *Runner) pulse(ctx context.Context) error {
	err := r.Host.Pulse(ctx)
	if err == nil {
		r.pulsed.Store(r.Host.Now().UnixNano())
	}
	return err
}

func (r *Runner) sweep(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, league.Outage/2)
	defer cancel()
	toAttend, err := r.Host.ToAttend(ctx, sweepLimit)
	if err == nil && (len(toAttend) > 0 || r.since(r.pulsed.Load()) >= pulseEvery) {
		err = r.pulse(ctx)
	}
	var toSend []league.ID
	if err == nil && r.since(r.postDown.Load()) >= postRest {
		toSend, err = r.Host.ToSend(ctx, sweepLimit)
	}
	var jobs []river.InsertManyParams
	for _, id := range toAttend {
		jobs = append(jobs, r.job(attendArgs{id}, turnQueue))
	}
	for _, id := range toSend {
		jobs = append(jobs, r.job(sendArgs{id}, letterQueue))
	}
	if err == nil && len(jobs) > 0 {
		_, err = r.queue.InsertMany(ctx, jobs)
	}
	return err
}

func (r *Runner) job(args river.JobArgs, queue string) river.InsertManyParams {
	return river.InsertManyParams{Args: args, InsertOpts: &river.InsertOpts{Queue: queue, UniqueOpts: river.UniqueOpts{
		ByArgs: true, ByPeriod: max(time.Second, sweepsAJob*r.Sweep),
		ByState: []rivertype.JobState{
			rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
		},
	}}}
}
