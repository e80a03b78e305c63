package action

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/holdpoint/holdpoint/internal/store"
)

// A Job is work for the outbox, with an input of type In.
type Job[In any] struct{ name string }

type jobHandler struct {
	name string
	work func(context.Context, Worker, json.RawMessage) error
}

// DefineJob declares outbox work. It is done at least once, so it must be safe
// to repeat; an error has it tried again later.
func DefineJob[In any](m *Module, name string, work func(context.Context, Worker, In) error) Job[In] {
	m.Provide(jobHandler{name, func(ctx context.Context, w Worker, raw json.RawMessage) error {
		var input In
		if err := json.Unmarshal(raw, &input); err != nil {
			return err
		}
		return work(ctx, w, input)
	}})
	return Job[In]{name}
}

// Enqueue has the job done soon after the call commits, and only if it does.
func (j Job[In]) Enqueue(c *Call, input In) error {
	raw, err := json.Marshal(input)
	job := store.Job{Project: c.Project.ID, Name: j.name, Input: raw}
	c.Defer(func(tx *store.Tx) error { return c.runner.queue.Add(tx, job) })
	return err
}

func (r *Runner) doJob(ctx context.Context, job store.Job, attempt int) error {
	worker := Worker{Attempt: attempt, Last: attempt >= store.MaxJobAttempts, runner: r}
	err := r.Store.Read(ctx, func(tx *store.Tx) (err error) {
		worker.Project, err = tx.Project(job.Project)
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil // a scratch project, since thrown away
	}
	if err != nil {
		return err
	}
	for _, handler := range Parts[jobHandler](r.Catalog) {
		if handler.name == job.Name {
			return handler.work(ctx, worker, job.Input)
		}
	}
	return fmt.Errorf("no job is named %q", job.Name)
}

type routine struct {
	every time.Duration
	work  func(context.Context, Worker) error
}

// Every declares work that each server does for each project at an interval.
// Servers do not take turns, so it must be safe to repeat.
func Every(m *Module, interval time.Duration, work func(context.Context, Worker) error) {
	m.Provide(routine{interval, work})
}

// Work does jobs and routines until ctx ends.
func (r *Runner) Work(ctx context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	for _, routine := range Parts[routine](r.Catalog) {
		running.Go(func() { repeat(ctx, routine.every, func() error { return r.inEveryProject(ctx, routine) }) })
	}
	running.Go(func() {
		repeat(ctx, time.Hour, func() error {
			return r.Store.Write(ctx, "", func(tx *store.Tx) error { return tx.Sweep(r.Clock()) })
		})
	})
	return r.queue.Work(ctx)
}

// Tick does every routine once, now.
func (r *Runner) Tick(ctx context.Context) error {
	var failures []error
	for _, routine := range Parts[routine](r.Catalog) {
		failures = append(failures, r.inEveryProject(ctx, routine))
	}
	return errors.Join(failures...)
}

func repeat(ctx context.Context, interval time.Duration, work func() error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if err := work(); err != nil && ctx.Err() == nil {
				slog.Error("background work failed", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

func (r *Runner) inEveryProject(ctx context.Context, routine routine) error {
	var projects []store.Project
	failures := []error{r.Store.Read(ctx, func(tx *store.Tx) (err error) {
		projects, err = tx.Projects()
		return err
	})}
	for _, project := range projects {
		if !project.Loading {
			failures = append(failures, routine.work(ctx, Worker{Project: project, Attempt: 1, runner: r}))
		}
	}
	return errors.Join(failures...)
}
