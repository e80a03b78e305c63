package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Site is a demo project being loaded. It keeps the first failure and does
// nothing after it, so that each part reads as a plain script.
type Site struct {
	// Now is when loading began. The demo's dates are laid out around it.
	Now time.Time

	ctx     context.Context //nolint:containedctx // a site lives inside one load
	runner  *action.Runner
	project store.Project
	userFor func(role string) string
	failure error
}

// Fail stops the load, if err is not nil.
func (s *Site) Fail(err error) {
	if s.failure == nil {
		s.failure = err
	}
}

// Local returns Now in the project's time zone.
func (s *Site) Local() time.Time {
	location, err := time.LoadLocation(s.project.TimeZone)
	if err != nil {
		s.Fail(err)
		return s.Now
	}
	return s.Now.In(location)
}

// User returns the id of the user who plays a role, such as "hvac-sub".
func (s *Site) User(role string) string { return s.userFor(role) }

// A Player is one of the demo's users, or their agent.
type Player struct {
	site *Site
	who  access.Identity
	at   time.Time
}

// Person returns the user who plays a role.
func (s *Site) Person(role string) Player {
	i := slices.IndexFunc(members, func(m store.Member) bool { return m.User == role })
	if i < 0 {
		s.Fail(fmt.Errorf("nobody plays %q", role))
		return Player{site: s}
	}
	return Player{site: s, who: access.Identity{User: s.userFor(role), Name: members[i].Name}}
}

// Agent returns that user's agent.
func (s *Site) Agent(role string) Player {
	player := s.Person(role)
	player.who.Agent = true
	return player
}

// At returns the player acting at an earlier time.
func (p Player) At(when time.Time) Player {
	p.at = when
	return p
}

// Upload stores a file and returns the argument that names it.
func (p Player) Upload(name string, data []byte) string {
	s := p.site
	if s.failure != nil {
		return ""
	}
	file, err := s.runner.Upload(s.ctx, p.who, s.project.ID, name, data)
	s.Fail(err)
	return file.Hash
}

// Args are an action's arguments.
type Args = map[string]any

// An Answer is the reply to a call that was taken.
type Answer struct {
	action.Reply
	site *Site
}

// Do calls an action. A refusal stops the load.
func (p Player) Do(name string, arguments any) Answer {
	s := p.site
	if s.failure != nil {
		return Answer{site: s}
	}
	text, err := json.Marshal(arguments)
	s.Fail(err)
	reply, err := s.runner.Run(s.ctx, action.Request{Who: p.who, Project: s.project.ID, Action: name, Arguments: text, At: p.at})
	s.Fail(err)
	if reply.Refusal != nil {
		s.Fail(fmt.Errorf("%s: %w", name, reply.Refusal))
	}
	return Answer{reply, s}
}

// Into decodes the result.
func (a Answer) Into(result any) {
	if a.OK {
		a.site.Fail(json.Unmarshal(a.Result, result))
	}
}

// Text returns one field of the result.
func (a Answer) Text(field string) string {
	var fields map[string]any
	a.Into(&fields)
	text, ok := fields[field].(string)
	if !ok {
		a.site.Fail(fmt.Errorf("a result has no text %q", field))
	}
	return text
}
