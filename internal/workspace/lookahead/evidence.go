package lookahead

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

func init() {
	action.On(Module, Packages, action.Spec{
		Name:        "list_evidence",
		Description: "List a package's evidence, newest first: drawings, inspections, submittals, RFIs, deliveries, constraints, releases and observations, each with when it happened and when it was learned. Superseded records are labelled.",
		Pages:       onBoth,
	}, nil, listEvidence)
}

// Evidence is one thing on record.
type Evidence struct {
	ID         string            `json:"id"`
	Kind       string            `json:"kind" enum:"drawing,inspection,submittal,rfi,delivery,acceptance,constraint,release,observation,report"`
	Title      string            `json:"title"`
	Status     string            `json:"status,omitempty"`
	Outcome    readiness.Outcome `json:"outcome,omitempty"`
	Text       string            `json:"text,omitempty"`
	By         string            `json:"by,omitempty"`
	Happened   time.Time         `json:"happened"`
	Learned    time.Time         `json:"learned,omitzero" doc:"Given if it was learned on a later day."`
	Superseded bool              `json:"superseded,omitempty"`
	Withdrawn  bool              `json:"withdrawn,omitempty" doc:"Its source has corrected or deleted it."`
	Packages   []string          `json:"packages,omitempty"`
	Source     string            `json:"source,omitempty"`
	Link       string            `json:"link,omitempty" doc:"To the record in its own system."`
	Photos     []string          `json:"photos,omitempty"`
}

// An EvidenceList is one page of evidence.
type EvidenceList struct {
	Evidence   []Evidence `json:"evidence"`
	Total      int        `json:"total"`
	NextCursor string     `json:"next_cursor,omitempty"`
}

type listEvidenceInput struct {
	pastDay
	shortPaging
}

func listEvidence(c *action.Call, p *item.Item[Package], in listEvidenceInput) (EvidenceList, error) {
	s, err := in.site(c)
	if err != nil {
		return EvidenceList{}, err
	}
	if p, err = Packages.AsOf(c.Unscoped(), p, s.view.At); err != nil {
		return EvidenceList{}, err
	}
	timeline, err := s.timeline(p)
	if err != nil {
		return EvidenceList{}, err
	}
	return evidencePage(timeline, in.shortPaging)
}

func evidencePage(all []Evidence, paging shortPaging) (EvidenceList, error) {
	slices.Reverse(all) // so that on one day the last to arrive comes first
	slices.SortStableFunc(all, func(a, b Evidence) int { return b.Happened.Compare(a.Happened) })
	page, next, err := pageOf(all, paging, 6)
	return EvidenceList{Evidence: page, Total: len(all), NextCursor: next}, err
}

func (s *site) timeline(p *item.Item[Package]) ([]Evidence, error) {
	st := s.judge(p)
	var timeline []Evidence
	for _, position := range s.log.about(&st.plan) {
		if e := &s.log.entries[position]; !e.Learned.After(s.view.Known) {
			timeline = append(timeline, s.recordEvidence(e, st.gate))
		}
	}
	for _, k := range s.constraintsOn(&st.plan) {
		if !k.Body.Raised.After(s.view.At) && !k.Body.Learned.After(s.view.Known) {
			timeline = append(timeline, s.constraintEvidence(k))
		}
	}
	for _, release := range p.Body.Releases {
		timeline = append(timeline, Evidence{
			ID:       release.Proposal,
			Kind:     "release",
			Title:    "Released until " + dayInWords(s.c, release.Until),
			Status:   release.Ending,
			Text:     release.Why,
			By:       release.By,
			Happened: release.At,
		})
	}
	observations, err := Observations.List(s.c, item.Query{Parent: p.ID})
	for _, o := range observations {
		if !o.Body.Learned.After(s.view.Known) {
			timeline = append(timeline, s.observationEvidence(o))
		}
	}
	return timeline, err
}

func (s *site) ifLate(happened, learned time.Time) time.Time {
	if isLate(s.c, happened, learned) {
		return learned
	}
	return time.Time{}
}

// nameOf is how people refer to a record.
func nameOf(r *readiness.Record) string {
	switch r.Kind {
	case readiness.Inspection:
		if r.Section != "" {
			return phrase.Join(" ", r.Type, "inspection", r.Number, "("+r.Section+")")
		}
		return phrase.Join(" ", r.Type, "inspection", r.Number)
	case readiness.Acceptance:
		return "Acceptance of " + strings.Join(r.Packages, ", ")
	case readiness.RFI:
		return "RFI " + strings.TrimPrefix(r.Number, "RFI-")
	default:
		return phrase.Join(" ", phrase.Capital(string(r.Kind)), r.Number)
	}
}

func (s *site) recordEvidence(e *entry, gate *readiness.Gate) Evidence {
	evidence := Evidence{
		ID: e.ID, Kind: string(e.Kind), Title: nameOf(&e.Record), Status: e.Status, Outcome: e.Outcome, Text: e.Text, By: e.By,
		Happened: e.When(), Learned: s.ifLate(e.Happened, e.Learned), Superseded: gate.Superseded(&e.Record),
		Withdrawn: !e.Retired.IsZero() && !e.Retired.After(s.view.Known), Source: e.Source,
	}
	if e.Revision != "" {
		evidence.Title += " revision " + e.Revision
	}
	evidence.Title = phrase.Join(": ", evidence.Title, e.Title)
	if goods := e.Goods; goods != nil && goods.Ordered.IsPositive() {
		figures := phrase.Join(" ", fmt.Sprintf("%s of %s", goods.Received, goods.Ordered), goods.Unit, "received")
		if goods.Damaged.IsPositive() {
			figures += fmt.Sprintf(", %s damaged", goods.Damaged)
		}
		evidence.Text = phrase.Join(". ", figures, e.Text)
	}
	// A link from a file is never one that a browser would run.
	if strings.HasPrefix(e.Origin.Link, "https://") || strings.HasPrefix(e.Origin.Link, "http://") {
		evidence.Link = e.Origin.Link
	}
	return evidence
}

func (s *site) constraintEvidence(k *item.Item[Constraint]) Evidence {
	evidence := Evidence{
		ID:       k.ID,
		Kind:     "constraint",
		Title:    k.ID + ": " + k.Body.Title,
		Status:   "Resolved",
		Outcome:  readiness.Met,
		By:       k.Body.Owner,
		Happened: k.Body.Raised,
		Learned:  s.ifLate(k.Body.Raised, k.Body.Learned),
	}
	if k.Body.OpenIn(s.view) {
		evidence.Status, evidence.Outcome = "Open", readiness.Pending
		if k.Body.Blocking {
			evidence.Outcome = readiness.NotMet
		}
	}
	if k.Body.Header().Audience.Admits(s.c.Actor) {
		evidence.Text = k.Body.Evidence
	}
	return evidence
}

func (s *site) observationEvidence(o *item.Item[Observation]) Evidence {
	body := o.Body
	title := "Observation: " + body.Kind
	if body.Percent != nil {
		title = fmt.Sprintf("Reported %d%% complete", *body.Percent)
	}
	return Evidence{
		ID: o.ID, Kind: "observation", Title: title, Text: body.Text, By: body.By, Source: body.Report,
		Happened: body.Happened, Learned: s.ifLate(body.Happened, body.Learned), Photos: body.Photos,
	}
}
