package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
)

type queueDriver = riverdriver.Driver[*sql.Tx]

const (
	jobWorkers     = 4
	jobPollEvery   = 250 * time.Millisecond
	jobTimeout     = 2 * time.Minute
	jobRescueAfter = 3 * time.Minute
	// MaxJobAttempts spreads a job's retries over about six hours.
	MaxJobAttempts = 11
)

// A Job is work for the outbox. It is done at least once, by any server.
type Job struct {
	Project string          `json:"project"`
	Name    string          `json:"name"`
	Input   json.RawMessage `json:"input"`
}

// Kind is the one name under which the queue knows our jobs.
func (Job) Kind() string { return "holdpoint" }

// A Queue takes jobs inside writes, and works them off once started.
type Queue struct{ client *river.Client[*sql.Tx] }

// Queue returns a queue whose jobs go to work, which is told the attempt,
// from 1. An error has the job tried again later.
func (s *Store) Queue(work func(ctx context.Context, job Job, attempt int) error) (*Queue, error) {
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[Job]) error {
		return work(ctx, job.Args, job.Attempt)
	}))
	client, err := river.NewClient(s.queue(), &river.Config{
		Workers:              workers,
		Queues:               map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: jobWorkers}},
		FetchPollInterval:    jobPollEvery,
		JobTimeout:           jobTimeout,
		RescueStuckJobsAfter: jobRescueAfter,
		MaxAttempts:          MaxJobAttempts,
		PollOnly:             true,
		Logger:               slog.New(errorsOnly{slog.Default().Handler()}),
	})
	if err != nil {
		return nil, err
	}
	return &Queue{client}, nil
}

// Add queues a job if the write commits.
func (q *Queue) Add(tx *Tx, job Job) error {
	if err := tx.flush(); err != nil {
		return err
	}
	_, err := q.client.InsertTx(tx.ctx, tx.tx, job, nil)
	return err
}

// Work does jobs until ctx ends.
func (q *Queue) Work(ctx context.Context) error {
	if err := q.client.Start(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	<-ctx.Done()
	return q.client.StopAndCancel(context.WithoutCancel(ctx))
}

// errorsOnly keeps the queue's running commentary out of the server's log.
type errorsOnly struct{ slog.Handler }

func (errorsOnly) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelError }
