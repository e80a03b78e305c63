package lookahead

import (
	"cmp"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// A Draft is a lookahead as it was put to the superintendent. Its verdicts are the
// gate's; only the summary is the drafter's.
type Draft struct {
	From     string      `json:"from"`
	Weeks    int         `json:"weeks"`
	Summary  string      `json:"summary"`
	Packages []DraftLine `json:"packages"`
	Blocks   []Block     `json:"blocks"`
	Review   *Review     `json:"review,omitempty"`
}

// A DraftLine is one package of a draft.
type DraftLine struct {
	ID     string          `json:"id"`
	State  readiness.State `json:"state"`
	Start  string          `json:"start,omitempty"`
	Finish string          `json:"finish,omitempty"`
}

// A Block is one cause, with all the packages that it holds.
type Block struct {
	Key      string   `json:"key"`
	Detail   string   `json:"detail"`
	Packages []string `json:"packages"`
}

// A Review is the superintendent's own judgement of a draft.
type Review struct {
	Minutes     int      `json:"minutes" minimum:"1" maximum:"3000" doc:"The time that people spent preparing this lookahead."`
	FalseBlocks []string `json:"false_blocks,omitempty" maxItems:"2000" doc:"The keys of the blocks that do not really block."`
	Missed      []string `json:"missed,omitempty" maxItems:"200" doc:"In words, each blocking constraint that the draft lacks."`
}

// Header tells reviewed drafts from those that wait.
func (d Draft) Header() item.Header {
	header := item.Header{Title: "Lookahead from " + d.From, Status: drafted}
	if d.Review != nil {
		header.Status = "reviewed"
	}
	return header
}

// packagesIn lists the work that the draft placed in [from, until).
func (d Draft) packagesIn(from, until string) []string {
	var ids []string
	for _, line := range d.Packages {
		if line.State != readiness.Accepted && line.Start != "" && line.Start < until && line.Finish >= from {
			ids = append(ids, line.ID)
		}
	}
	return ids
}

// Drafts are the lookaheads, week after week.
var Drafts = item.Kind[Draft]{Name: "lookahead_draft", Prefix: "LA"}

func init() {
	action.Define(Module, action.Spec{
		Name:        "draft_lookahead",
		Description: "Put this week's lookahead to the superintendent: the server's verdicts as they are now, with your summary of what needs attention. It changes no package. The review of it feeds the measures.",
		Effect:      action.Adds,
		Roles:       planners,
		Pages:       onBoard,
	}, draftLookahead)
	action.Define(Module, action.Spec{
		Name:        "get_lookahead_draft",
		Description: "Read the latest drafted lookahead, with the superintendent's review of it: which blocks were false and which were missed.",
		Roles:       access.Insiders,
		Pages:       onBoard,
	}, getDraft)
	action.On(Module, Drafts, action.Spec{
		Name:        "review_lookahead",
		Description: "Judge a drafted lookahead: the blocks that are false, those that it missed, and the minutes spent on it.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       superintendents,
		Pages:       onBoard,
	}, nil, reviewLookahead)
}

type draftInput struct {
	Summary string `json:"summary" minLength:"3" maxLength:"2000" doc:"What the superintendent should look at first, and why."`
	Weeks   int    `json:"weeks,omitempty" minimum:"1" maximum:"12" doc:"3 if left out."`
}

// Drafted is the reply to a draft.
type Drafted struct {
	ID     string `json:"id"`
	Counts Counts `json:"counts"`
}

func draftLookahead(c *action.Call, in draftInput) (Drafted, error) {
	w, err := boardQuery{Weeks: in.Weeks}.window(c)
	if err != nil {
		return Drafted{}, err
	}
	draft := Draft{From: isoDay(c, w.from), Weeks: w.weeks, Summary: in.Summary}
	blockAt := map[string]int{}
	for _, st := range w.standings {
		draft.Packages = append(draft.Packages, DraftLine{st.plan.ID, st.verdict.State, isoDay(c, st.plan.Start), isoDay(c, st.plan.Finish)})
		for _, reason := range st.verdict.Reasons {
			key := string(reason.Code) + ":" + cmp.Or(reason.Evidence, st.plan.ID+":"+reason.Subject)
			if _, known := blockAt[key]; !known {
				blockAt[key] = len(draft.Blocks)
				draft.Blocks = append(draft.Blocks, Block{Key: key, Detail: reason.Detail})
			}
			block := &draft.Blocks[blockAt[key]]
			block.Packages = append(block.Packages, st.plan.ID)
		}
	}
	made, err := Drafts.Create(c, draft)
	if err != nil {
		return Drafted{}, err
	}
	return Drafted{made.ID, w.counts}, nil
}

// A DraftView is the latest draft. With none, its id is empty.
type DraftView struct {
	ID      string        `json:"id"`
	Version int           `json:"version"`
	By      access.Author `json:"by,omitzero"`
	At      time.Time     `json:"at,omitzero"`
	Summary string        `json:"summary"`
	Blocks  []Block       `json:"blocks,omitempty"`
	Review  *Review       `json:"review,omitempty"`
}

type getDraftInput struct {
	Detail bool `json:"detail,omitempty" doc:"Adds every block."`
}

func getDraft(c *action.Call, in getDraftInput) (DraftView, error) {
	latest, err := Drafts.List(c, item.Query{NewestFirst: true, Limit: 1})
	if len(latest) == 0 {
		return DraftView{}, err
	}
	d := latest[0]
	view := DraftView{ID: d.ID, Version: d.Version, By: d.Author, At: d.Created, Summary: d.Body.Summary, Review: d.Body.Review}
	if in.Detail {
		view.Blocks = d.Body.Blocks
	}
	return view, nil
}

func reviewLookahead(_ *action.Call, d *item.Item[Draft], in Review) (Made, error) {
	slices.Sort(in.FalseBlocks)
	in.FalseBlocks, in.Missed = slices.Compact(in.FalseBlocks), tidyList(in.Missed)
	for _, key := range in.FalseBlocks {
		if !slices.ContainsFunc(d.Body.Blocks, func(block Block) bool { return block.Key == key }) {
			return Made{}, refusal.New(refusal.InvalidInput, "false_blocks: %s has no block %q.", d.ID, key)
		}
	}
	d.Body.Review = &in
	d.Save()
	return Made{d.ID}, nil
}
