package lookahead

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// A Source is where one register comes from, and whether it can be trusted.
type Source struct {
	Name     string        `json:"name"`
	Register register.Kind `json:"register"`
	Via      string        `json:"via"`

	// What the last import settled, for the next.
	Options  table.Options                `json:"options,omitzero"`
	Statuses map[string]readiness.Outcome `json:"statuses,omitempty"`

	Folder string            `json:"folder,omitempty"`
	Seen   map[string]string `json:"seen,omitempty"` // each file's size and time when it was last read

	FreshFor     time.Duration `json:"fresh_for,omitempty"`
	Verified     time.Time     `json:"verified,omitzero"`
	Revision     string        `json:"revision,omitempty"`
	Outages      []Outage      `json:"outages,omitempty"`
	Unplaced     []Unplaced    `json:"unplaced,omitempty"` // by the last import
	Disconnected bool          `json:"disconnected,omitempty"`
}

// An Outage is a time in which the source could not be trusted: all of it, or,
// where a row could not be read, what that row was about.
type Outage struct {
	From  time.Time       `json:"from"`
	Until time.Time       `json:"until,omitzero"`
	Why   string          `json:"why"`
	Scope readiness.Scope `json:"scope,omitempty"`
}

const (
	viaFile      = "file"
	viaFolder    = "folder"
	viaConnector = "connector"
)

// Header lists a source under the way that it is read.
func (s Source) Header() item.Header {
	if s.Disconnected {
		return item.Header{Title: s.Name, Status: "disconnected"}
	}
	return item.Header{Title: s.Name, Status: s.Via}
}

// Sources are the registers' sources. Files imported by hand have one for each
// register, under that register's name.
var Sources = item.Kind[Source]{Name: "source"}

func init() {
	action.Subscribe(Module, func(c *action.Call, event works.Verified) error {
		source, err := connectorSource(c, event.Source)
		if err == nil {
			verify(c, source, c.Now, event.Revision)
		}
		return err
	})
	action.Subscribe(Module, func(c *action.Call, event works.Down) error {
		source, err := connectorSource(c, event.Source)
		if err == nil {
			markDown(c, source, event.Why)
		}
		return err
	})
	action.Subscribe(Module, func(c *action.Call, event works.Disconnected) error {
		source, err := Sources.Find(c, event.Source)
		if source != nil {
			disconnect(c, source)
		}
		return err
	})
}

func registerName(kind register.Kind) string {
	return map[register.Kind]string{
		register.Packages: "Package list", register.Drawings: "Drawing register", register.Inspections: "Inspection register",
		register.Submittals: "Submittal log", register.RFIs: "RFI log", register.Deliveries: "Delivery log",
		register.Constraints: "Constraint log", register.Acceptances: "Acceptance register", register.Reports: "Daily reports",
	}[kind]
}

func findOrMakeSource(c *action.Call, id string, fresh Source) (*item.Item[Source], error) {
	source, err := Sources.Find(c.Unscoped(), id)
	if source == nil && err == nil {
		return Sources.CreateAs(c, id, fresh)
	}
	return source, err
}

func fileSource(c *action.Call, kind register.Kind) (*item.Item[Source], error) {
	return findOrMakeSource(c, string(kind), Source{Name: registerName(kind), Register: kind, Via: viaFile})
}

func connectorSource(c *action.Call, wanted works.Source) (*item.Item[Source], error) {
	source, err := findOrMakeSource(c, wanted.ID, Source{Register: wanted.Register, Via: viaConnector})
	if err != nil {
		return nil, err
	}
	name := cmp.Or(wanted.Name, source.Body.Name, wanted.ID)
	if body := &source.Body; body.Name != name || body.FreshFor != wanted.FreshFor || body.Disconnected {
		body.Name, body.FreshFor, body.Disconnected = name, wanted.FreshFor, false
		source.Save()
	}
	return source, nil
}

// staleness is the outage that starts when the freshness limit runs out, if there is one.
func (s *Source) staleness() (Outage, bool) {
	if s.FreshFor == 0 || s.Verified.IsZero() || s.Disconnected {
		return Outage{}, false
	}
	return Outage{
		From: s.Verified.Add(s.FreshFor),
		Why:  fmt.Sprintf("it was not refreshed within %g hours", s.FreshFor.Hours()),
	}, true
}

// closeStaleness keeps a stale spell on record, for views of the past.
func (s *Source) closeStaleness(now time.Time) {
	if stale, ok := s.staleness(); ok && stale.From.Before(now) {
		stale.Until = now
		s.Outages = append(s.Outages, stale)
	}
}

func (s *Source) endOutages(now time.Time, ends func(Outage) bool) (ended bool) {
	for i, outage := range s.Outages {
		if outage.Until.IsZero() && ends(outage) {
			s.Outages[i].Until, ended = now, true
		}
	}
	return ended
}

func (s *Source) down() (Outage, bool) {
	i := slices.IndexFunc(s.Outages, func(o Outage) bool { return o.Until.IsZero() && o.Scope == "" })
	if i < 0 {
		return Outage{}, false
	}
	return s.Outages[i], true
}

// verify notes that a source was whole at a moment. A poll that finds nothing new
// is stored only now and then, to spare the ledger.
func verify(c *action.Call, source *item.Item[Source], at time.Time, revision string) {
	body := &source.Body
	recovered := body.endOutages(c.Now, func(o Outage) bool { return o.Scope == "" })
	interval := min(cmp.Or(body.FreshFor/4, time.Hour), time.Hour)
	if !recovered && revision == body.Revision && at.Sub(body.Verified) < interval {
		return
	}
	if at.After(body.Verified) {
		body.closeStaleness(c.Now)
		body.Verified = at
	}
	body.Revision = revision
	source.Save()
}

func markDown(c *action.Call, source *item.Item[Source], why string) {
	if outage, isDown := source.Body.down(); isDown && outage.Why == why {
		return
	}
	source.Body.endOutages(c.Now, func(o Outage) bool { return o.Scope == "" })
	source.Body.Outages = append(source.Body.Outages, Outage{From: c.Now, Why: why})
	source.Save()
}

func disconnect(c *action.Call, source *item.Item[Source]) {
	source.Body.closeStaleness(c.Now)
	source.Body.endOutages(c.Now, func(Outage) bool { return true })
	source.Body.Disconnected = true
	source.Save()
}

// loadGaps turns every outage, past and present, into the gate's terms.
func loadGaps(c *action.Call) ([]readiness.Gap, error) {
	sources, err := Sources.List(c.Unscoped(), item.Query{})
	var gaps []readiness.Gap
	for _, source := range sources {
		body := &source.Body
		if body.Register == register.Packages || body.Register == register.Reports {
			continue // neither is evidence of readiness
		}
		outages := slices.Clone(body.Outages)
		if stale, ok := body.staleness(); ok {
			outages = append(outages, stale)
		}
		for _, outage := range outages {
			gap := readiness.Gap{
				ID:     source.ID,
				Kind:   body.Register.RecordKind(),
				From:   outage.From,
				Until:  outage.Until,
				Detail: body.describe(c, outage),
			}
			if outage.Scope != "" {
				gap.Scopes = []readiness.Scope{outage.Scope}
			}
			gaps = append(gaps, gap)
		}
	}
	return gaps, err
}

func (s *Source) describe(c *action.Call, outage Outage) string {
	if outage.Scope != "" {
		return fmt.Sprintf("%s: %s", s.Name, outage.Why)
	}
	detail := fmt.Sprintf("%s is unverified since %s: %s", s.Name, spell(c, outage.From, "2 Jan 15:04"), outage.Why)
	if outage.Until.IsZero() && !s.Verified.IsZero() {
		detail += ". Last verified: " + phrase.Join(", ", s.Revision, spell(c, s.Verified, "2 Jan 15:04"))
	}
	return detail
}
