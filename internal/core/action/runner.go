package action

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Runner takes calls. It keeps no state of its own, so any number may share
// a database. Set its fields before the first call.
type Runner struct {
	Store   *store.Store
	Catalog *Catalog

	Clock     func() time.Time
	Settings  func(name string) string
	PublicURL string
	Keys      *secret.Keyring
	// Observe, if set, is told of each call of a declared action.
	Observe func(action string, reply Reply, err error, took time.Duration)

	queue     *store.Queue
	locations sync.Map
	turns     sync.Map
	contests  sync.Map
}

// NewRunner returns a runner on the real clock, with settings from the environment.
func NewRunner(db *store.Store, catalog *Catalog) (*Runner, error) {
	r := &Runner{Store: db, Catalog: catalog, Clock: time.Now, Settings: os.Getenv}
	var err error
	if r.Keys, err = secret.NewKeyring(os.Getenv(secret.KeySetting), db.Dir()); err != nil {
		return nil, err
	}
	r.queue, err = db.Queue(r.doJob)
	return r, err
}

// A Request is one call as a door hands it over.
type Request struct {
	Who       access.Identity
	Project   string
	Action    string
	Arguments []byte

	// Connection tells apart the sessions that share a credential.
	Connection string
	// Assertion is a passkey's answer, if the call comes with one.
	Assertion []byte
	// At dates a call that loads history. No door sets it.
	At time.Time

	impatient bool // the time to wait for a person has run out
}

// Run takes one call. A refusal is part of the reply; an error means that
// Holdpoint failed, and then nothing has changed.
func (r *Runner) Run(ctx context.Context, req Request) (Reply, error) {
	started := time.Now()
	reply, err := r.run(ctx, req)
	if refused, ok := refusal.From(err); ok {
		reply, err = Refused(refused), nil
	}
	if r.Observe != nil && r.Catalog.byName[req.Action] != nil {
		r.Observe(req.Action, reply, err, time.Since(started))
	}
	return reply, err
}

func (r *Runner) run(ctx context.Context, req Request) (Reply, error) {
	a, err := r.Catalog.Find(req.Action)
	switch {
	case err != nil:
		return Reply{}, err
	case a.Global:
		req.Project = ""
	case req.Project == "":
		return Reply{}, refusal.New(refusal.InvalidInput, "%s works within a project.", a.Name).
			Then("Send it to /api/v1/projects/{project}/actions/%s.", a.Name)
	}
	parking := parking{runner: r}
	defer parking.leave()
	for {
		c, err := r.transact(ctx, req, func(c *Call) error { return c.answer(a) })
		if err == nil {
			return c.reply, nil
		}
		pause, paused := errors.AsType[*pause](err)
		if !paused {
			return Reply{}, err
		}
		if req.impatient, err = parking.sit(ctx, req, pause); err != nil {
			return Reply{}, err
		}
	}
}

// Do runs work as one call that is no declared action: a job's step, or a
// door's own business. The ledger files any change under req.Action.
func (r *Runner) Do(ctx context.Context, req Request, work func(*Call) error) error {
	_, err := r.transact(ctx, req, func(c *Call) error {
		c.action = &Action{Spec: Spec{Name: req.Action, Effect: Adds, Unlisted: true}}
		c.args = &arguments{values: map[string]any{}}
		if err := work(c); err != nil {
			return err
		}
		return c.settle()
	})
	return err
}

// Admit returns an identity as a member of a project, if its credential holds.
func (r *Runner) Admit(ctx context.Context, who access.Identity, project string) (actor access.Actor, err error) {
	err = r.Store.Read(ctx, func(tx *store.Tx) error {
		if err := access.Recheck(tx, who, r.Clock()); err != nil {
			return err
		}
		actor, _, err = enter(tx, who, project)
		return err
	})
	return actor, err
}

// enter does not tell a stranger whether the project exists.
func enter(tx *store.Tx, who access.Identity, id string) (access.Actor, store.Project, error) {
	var project store.Project
	actor, err := who.Within(tx, id)
	if err == nil {
		project, err = tx.Project(id)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = refusal.New(refusal.NotFound, "There is no project %.60q that you can see.", id).
			Then("Check the project's id, or ask its manager to add you.")
	}
	return actor, project, err
}

func (r *Runner) begin(ctx context.Context, tx *store.Tx, req Request) (*Call, error) {
	s := &state{ctx: ctx, runner: r, request: req, tx: tx, Now: req.At}
	if s.Now.IsZero() {
		s.Now = r.Clock()
	}
	s.Now = s.Now.UTC().Truncate(time.Microsecond)
	s.Actor = access.Actor{Identity: req.Who, Role: access.Viewer}
	if req.Project != "" {
		var err error
		if s.Actor, s.Project, err = enter(tx, req.Who, req.Project); err != nil {
			return nil, err
		}
	}
	s.work = item.NewWork(tx, s.Project, s.Actor.Author(), s.Now)
	return &Call{state: s}, nil
}

func (r *Runner) setting(project store.Project, name string) string {
	if !project.Expires.IsZero() {
		return ""
	}
	return r.Settings(name)
}

func (r *Runner) location(name string) *time.Location {
	if known, ok := r.locations.Load(name); ok {
		return known.(*time.Location) //nolint:forcetypeassert // only this function stores
	}
	location, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC // names are checked when a project's settings are saved
	}
	r.locations.Store(name, location)
	return location
}
