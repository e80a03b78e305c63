// Package pours is the smallest workspace that uses all of the core. The core's
// tests run on it, so that they depend on no real workspace's rules.
package pours

import (
	"context"
	"strconv"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// Module is the workspace.
var Module = &action.Module{
	Name:   "pours",
	Title:  "Pours",
	Prompt: "Plan a pour.",
	Pages:  []action.Page{{ID: "pour-page", Path: "pours", Kind: "pour", Title: "Pours", Purpose: "Plan a pour."}},
}

// A Pour is one placing of concrete.
type Pour struct {
	Name    string  `json:"name" maxLength:"40"`
	Company string  `json:"company,omitempty"`
	Depth   float64 `json:"depth,omitempty" unit:"m"`
	Remark  string  `json:"remark,omitempty"`
	Placed  int     `json:"placed,omitempty"`
	Tickets int     `json:"tickets,omitempty"`
}

// Header shows a pour to its own company.
func (p Pour) Header() item.Header {
	return item.Header{Title: p.Name, Audience: access.Audience{Companies: []string{p.Company}}}
}

// Pours is the kind of item.
var Pours = item.Kind[Pour]{Name: "pour", Prefix: "POUR"}

type pour = item.Item[Pour]

// Lifetime is how long a proposal to place a pour stands.
const Lifetime = 48 * time.Hour

var placing = approval.Define(Module, approval.Kind[action.None]{
	Name:      "placing",
	Approvers: []access.Role{access.Superintendent},
	Lifetime:  Lifetime,
	Evidence: func(c *action.Call, subject item.Ref, _ action.None) ([]approval.Fact, error) {
		p, err := Pours.Get(c, subject.ID)
		if err != nil {
			return nil, err
		}
		return []approval.Fact{
			{Name: "The depth", Value: strconv.FormatFloat(p.Body.Depth, 'g', -1, 64)},
			{Name: "The rate", Value: "a secret", For: &access.Audience{}},
		}, nil
	},
	Apply: func(c *action.Call, proposal *item.Item[approval.Proposal], _ action.None) (approval.Outcome, error) {
		p, err := Pours.Get(c, proposal.Body.Subject.ID)
		if err != nil {
			return approval.Outcome{}, err
		}
		p.Body.Placed++
		p.Save()
		return approval.Outcome{Summary: "Placed.", Previous: p.Body.Placed - 1}, ticketJob.Enqueue(c, p.ID)
	},
})

var ticketJob = action.DefineJob(Module, "ticket", func(ctx context.Context, w action.Worker, id string) error {
	return w.Do(ctx, "write_ticket", func(c *action.Call) error {
		p, err := Pours.Get(c, id)
		if err == nil {
			p.Body.Tickets++
			p.Save()
		}
		return err
	})
})

type revision struct {
	Depth  float64 `json:"depth,omitempty" unit:"m"`
	Remark string  `json:"remark,omitempty"`
}

type proposalID struct {
	Proposal string `json:"proposal"`
}

func spec(name string, effect action.Effect) action.Spec {
	return action.Spec{Name: name, Description: "A step in planning a pour.", Effect: effect, Roles: access.Contributors}
}

func init() {
	action.Define(Module, spec("plan_pour", action.Adds), plan)
	read := spec("get_pour", action.Reads)
	read.Teach = "Depths are in metres."
	action.On(Module, Pours, read, nil, func(_ *action.Call, p *pour, _ action.None) (Pour, error) { return p.Body, nil })
	action.On(Module, Pours, spec("revise_pour", action.Edits), whileUnplaced, revise)
	action.On(Module, Pours, spec("count_ticket", action.Adds), nil, countTicket)
	action.On(Module, Pours, spec("propose_pour", action.Edits), whileUnplaced, propose)
	action.Define(Module, spec("place_pour", action.Adds), place)
	action.On(Module, Pours, spec("pick_bay", action.Shows), nil, pickBay)

	erase := spec("erase_remark", action.Replaces)
	erase.Asks = true
	action.On(Module, Pours, erase, nil, eraseRemark)

	action.On(Module, Pours, spec("read_and_write", action.Reads), nil, countTicket)
	action.On(Module, Pours, spec("read_and_select", action.Reads), nil, pickBay)
}

func plan(c *action.Call, in Pour) (item.Ref, error) {
	p, err := Pours.Create(c, in)
	if err != nil {
		return item.Ref{}, err
	}
	c.About(p.Ref)
	return p.Ref, nil
}

func whileUnplaced(_ *action.Call, p *pour) string {
	if p.Body.Placed > 0 {
		return "It has been placed."
	}
	return ""
}

// revise saves before it refuses, to show that a refusal undoes that.
func revise(_ *action.Call, p *pour, in revision) (Pour, error) {
	if p.Body.Remark = in.Remark; in.Depth != 0 {
		p.Body.Depth = in.Depth
	}
	p.Save()
	if in.Depth < 0 {
		return Pour{}, refusal.New(refusal.RuleBroken, "A depth is positive.")
	}
	return p.Body, nil
}

func countTicket(_ *action.Call, p *pour, _ action.None) (Pour, error) {
	p.Body.Tickets++
	p.Save()
	return p.Body, nil
}

func propose(c *action.Call, p *pour, _ action.None) (approval.Ticket, error) {
	return placing.Propose(c, approval.Draft[action.None]{Subject: p.Ref, Title: "Place " + p.Body.Name})
}

func place(c *action.Call, in proposalID) (approval.ReceiptView, error) {
	receipt, err := approval.ApplyApproved(c, in.Proposal, placing.Name)
	if err != nil {
		return approval.ReceiptView{}, err
	}
	return approval.ReceiptViewOf(c, receipt), nil
}

func pickBay(c *action.Call, p *pour, _ action.None) (action.None, error) {
	return action.None{}, c.Select(p.Ref, "bay", "north")
}

func eraseRemark(c *action.Call, p *pour, _ action.None) (Pour, error) {
	if p.Body.Remark != "" {
		if err := ask.Permit(c, ask.Question{Text: "Erase the remark?", Loses: []string{p.Body.Remark}}); err != nil {
			return Pour{}, err
		}
	}
	p.Body.Remark = ""
	p.Save()
	return p.Body, nil
}
