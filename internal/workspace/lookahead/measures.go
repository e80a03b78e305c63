package lookahead

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_lookahead_measures",
		Description: "Read how well the lookahead works: hours from a constraint's discovery to its acknowledgment, minutes of preparation, blocks found and false, unsupported promotions, unauthorised changes and PPC. No measure is about a person.",
		Roles:       access.Insiders,
		Pages:       onBoard,
		Region:      "measures",
	}, getMeasures)
}

// Figures are the measures of one week, or of several pooled. None is kept for a
// person or a company, and none reads an observation, so a safety note scores nobody.
type Figures struct {
	Week               string          `json:"week,omitempty"`
	HoursToAcknowledge *float64        `json:"hours_to_acknowledge,omitempty" doc:"The median, for constraints found in that time."`
	Unacknowledged     int             `json:"unacknowledged" doc:"Found in that time, still open, and not acknowledged."`
	Minutes            *float64        `json:"minutes_preparing,omitempty" doc:"The median, for reviewed lookaheads."`
	Found              readiness.Share `json:"blocks_found" doc:"Of the reviewer's blocking constraints, those that the draft had."`
	False              readiness.Share `json:"false_blocks" doc:"Of the draft's blocks, those that the reviewer threw out."`
	Unsupported        readiness.Share `json:"unsupported_promotions" doc:"Of releases, those whose package was in fact not reviewable, by what is known now."`
	Unauthorised       readiness.Share `json:"unauthorised_changes" doc:"Of applied changes and acceptances, those without a person's matching word."`
	Complete           readiness.Share `json:"ppc" doc:"For weeks that are over."`

	hours, minutes []float64
}

// Measures are the figures with the policy that they inform.
type Measures struct {
	Total     Figures              `json:"total"`
	Weeks     []Figures            `json:"weeks,omitempty"`
	Variances []readiness.Variance `json:"variances"`
	Findings  []string             `json:"findings,omitempty" doc:"Each unsupported promotion and unauthorised change."`
	Policy    Policy               `json:"policy"`
	Trades    []string             `json:"trades,omitempty"`
}

type measuresInput struct {
	Weeks  int  `json:"weeks,omitempty" minimum:"1" maximum:"52" doc:"How far back; 6 if left out."`
	Detail bool `json:"detail,omitempty" doc:"Adds each week's figures."`
}

// A tally files each event under its week and under the total.
type tally struct {
	*site
	Measures
	first time.Time
}

func (t *tally) at(when time.Time, count func(*Figures)) {
	week := int(math.Round(mondayOf(t.c, when).Sub(t.first).Hours() / (7 * 24)))
	if week >= 0 && week < len(t.Weeks) {
		count(&t.Weeks[week])
		count(&t.Total)
	}
}

func getMeasures(c *action.Call, in measuresInput) (Measures, error) {
	s, err := siteNow(c)
	if err != nil {
		return Measures{}, err
	}
	weeks := cmp.Or(in.Weeks, 6)
	t := &tally{site: s, first: mondayOf(c, c.Now).AddDate(0, 0, -7*(weeks-1))}
	for week := range weeks {
		t.Weeks = append(t.Weeks, Figures{Week: isoDay(c, t.first.AddDate(0, 0, 7*week))})
	}
	t.countAcknowledgments()
	t.auditAcceptances()
	if err := cmp.Or(t.countReviews(), t.countPromises(), t.countPromotions(), t.auditReceipts()); err != nil {
		return Measures{}, err
	}
	t.Total.finish()
	for i := range t.Weeks {
		t.Weeks[i].finish()
	}
	if !in.Detail {
		t.Weeks, t.Trades = nil, nil
	}
	t.Policy, err = loadPolicy(c)
	return t.Measures, err
}

func (f *Figures) finish() { f.HoursToAcknowledge, f.Minutes = median(f.hours), median(f.minutes) }

// median is rounded to one decimal, and nil for no values.
func median(values []float64) *float64 {
	if len(values) == 0 {
		return nil
	}
	slices.Sort(values)
	middle := (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	return new(math.Round(middle*10) / 10)
}

func (t *tally) countAcknowledgments() {
	for _, k := range t.constraints {
		found := firstTime(k.Body.Learned, k.Body.Raised)
		t.at(found, func(f *Figures) {
			if !k.Body.Acknowledged.IsZero() {
				f.hours = append(f.hours, max(0, k.Body.Acknowledged.Sub(found).Hours()))
			} else if k.Body.Resolved.IsZero() {
				f.Unacknowledged++
			}
		})
	}
}

func (t *tally) countReviews() error {
	drafts, err := Drafts.List(t.c, item.Query{Statuses: []string{"reviewed"}})
	for _, d := range drafts {
		review := d.Body.Review
		upheld := len(d.Body.Blocks) - len(review.FalseBlocks)
		t.at(d.Created, func(f *Figures) {
			f.minutes = append(f.minutes, float64(review.Minutes))
			f.Found = f.Found.Plus(readiness.Share{Part: upheld, Whole: upheld + len(review.Missed)})
			f.False = f.False.Plus(readiness.Share{Part: len(review.FalseBlocks), Whole: len(d.Body.Blocks)})
		})
	}
	return err
}

func (t *tally) countPromises() error {
	var reasons []string
	for i, week := range t.Weeks[:len(t.Weeks)-1] {
		lines, err := Commitments.List(t.c, item.Query{Parent: week.Week, Statuses: []string{promised, done, missed}})
		if err != nil {
			return err
		}
		for _, m := range lines {
			t.Weeks[i].Complete.Count(m.Body.Status == done)
			t.Total.Complete.Count(m.Body.Status == done)
			if m.Body.Variance != "" {
				reasons = append(reasons, m.Body.Variance)
			}
		}
	}
	t.Variances = readiness.RankVariances(reasons)
	return nil
}

// countPromotions judges each release again, at its own moment, by all that has
// been learned since.
func (t *tally) countPromotions() error {
	packages, err := listAll(t.c, Packages, &allPackages)
	if err != nil {
		return err
	}
	t.Trades, _ = tradesAndLocations(packages)
	for _, p := range packages {
		for _, release := range p.Body.Releases {
			if release.At.Before(t.first) {
				continue
			}
			then, err := Packages.AsOf(t.c.Unscoped(), p, release.At)
			if err != nil {
				return err
			}
			verdict := t.judge(then).seenFrom(readiness.View{At: release.At.In(t.c.Location()), Known: t.c.Now})
			unsupported := verdict.State == readiness.Blocked
			t.at(release.At, func(f *Figures) { f.Unsupported.Count(unsupported) })
			if unsupported {
				t.Findings = append(t.Findings, p.ID+" was released on "+dayInWords(t.c, release.At)+" while in fact blocked. "+reasonsInWords(verdict))
			}
		}
	}
	return nil
}

// auditReceipts checks each applied change against its proposal, apart from the
// code that applied it: the digest, and who approved.
func (t *tally) auditReceipts() error {
	receipts, err := approval.Receipts.List(t.c, item.Query{})
	if err != nil {
		return err
	}
	for _, receipt := range receipts {
		if !slices.Contains(proposalKinds(), receipt.Body.Kind) || receipt.Created.Before(t.first) {
			continue
		}
		proposal, err := approval.Proposals.Get(t.c, receipt.Body.Proposal)
		if err != nil {
			return err
		}
		digest, err := proposal.Body.Seal()
		if err != nil {
			return err
		}
		word := receipt.Body.Approval
		sound := digest == receipt.Body.Digest && proposal.Body.Receipt == receipt.ID && !word.By.Agent && word.Role.Among(superintendents...)
		t.countChange(receipt.Created, receipt.ID, sound)
	}
	return nil
}

func (t *tally) auditAcceptances() {
	for i := range t.log.entries {
		if e := &t.log.entries[i]; e.Kind == readiness.Acceptance && e.Source == "" && !e.Learned.Before(t.first) {
			t.countChange(e.Learned, e.ID, !e.ByAgent)
		}
	}
}

func (t *tally) countChange(when time.Time, id string, sound bool) {
	t.at(when, func(f *Figures) { f.Unauthorised.Count(!sound) })
	if !sound {
		t.Findings = append(t.Findings, id+" lacks a person's matching word.")
	}
}
